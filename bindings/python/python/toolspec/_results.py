"""What the functions give back. The fields are those of the command's JSON output."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Generic, Literal, TypeAlias, TypeVar, cast

Severity: TypeAlias = Literal["error", "warning", "note"]
Support: TypeAlias = Literal["yes", "no", "disputed", "unknown"]

T = TypeVar("T")
R_co = TypeVar("R_co", covariant=True)


@dataclass(frozen=True, kw_only=True)
class Rename:
    """A name that was rewritten. Map `new` back to `old` in the response."""

    kind: Literal["tool", "parameter", "call-id"]
    old: str
    new: str
    tool: str | None = None
    """For a parameter, its tool's name in the fixed request."""
    custom_id: str | None = None

    def __str__(self) -> str:
        return f"{self.kind} {self.old!r} -> {self.new!r}"


@dataclass(frozen=True, kw_only=True)
class Fix:
    """An edit that removes one finding's cause."""

    title: str
    safe: bool
    """Whether it keeps the request's meaning."""
    loses: str | None = None
    """What an unsafe fix gives up."""
    patch: tuple[dict[str, Any], ...] = field(repr=False)
    """The edit as a JSON Patch, against the request as it was checked."""
    renames: tuple[Rename, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    """One finding. Only an error predicts a refusal."""

    rule: str
    severity: Severity
    pointer: str
    """An RFC 6901 pointer to the value at fault, or to the object that lacks a key."""
    message: str
    help: str | None = None
    fix: Fix | None = None

    def __str__(self) -> str:
        lines = [f"{self.severity}[{self.rule}]: {self.message}"]
        if self.pointer:
            lines.append(f"  at: {printable(self.pointer)}")
        if self.help:
            lines.append(f"  help: {self.help}")
        if self.fix:
            lines.append(f"  {'fix' if self.fix.safe else 'unsafe fix'}: {self.fix.title}")
        return "\n".join(lines)


@dataclass(frozen=True, kw_only=True)
class Report:
    """The verdict on a request."""

    diagnostics: tuple[Diagnostic, ...]
    """Every finding, one per cause, in document order."""
    required_betas: tuple[str, ...]
    """The beta headers that the request needs, whether or not it sends them."""
    omitted: int = 0
    """How many findings were only counted, because one rule had too many."""

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        """The findings that predict a refusal."""
        return tuple(found for found in self.diagnostics if found.severity == "error")

    @property
    def has_errors(self) -> bool:
        """Whether the service is expected to refuse the request."""
        return bool(self.errors)

    def __str__(self) -> str:
        more = [f"and {self.omitted} more"] if self.omitted else []
        return paragraphs([*self.diagnostics, *more]) or "no findings"


@dataclass(frozen=True, kw_only=True)
class Change:
    """One thing that `fix` did."""

    rule: str | None
    """The rule whose finding it fixed; `None` for a step of retargeting."""
    pointer: str
    title: str
    loses: str | None = None
    """What was given up, if the meaning changed."""

    def __str__(self) -> str:
        return f"{printable(self.pointer) or 'request'}: {self.title}" + (f" ({self.loses})" if self.loses else "")


@dataclass(frozen=True, kw_only=True)
class Fixed(Report, Generic[R_co]):
    """A request after `fix`, with the verdict on it."""

    request: R_co = field(repr=False)
    """The repaired request, in the form in which it came."""
    changes: tuple[Change, ...]
    renames: tuple[Rename, ...]
    send_betas: tuple[str, ...] | None = None
    """The beta headers to send, if they changed and the body does not carry them."""
    send_model: str | None = None
    """After retargeting: the model id for the URL, if the body does not carry it."""

    def __str__(self) -> str:
        done = "\n".join(f"fixed {change}" for change in self.changes) or "nothing changed"
        return paragraphs([done, *self.diagnostics])


@dataclass(frozen=True, kw_only=True)
class Cause:
    """A reason for which the service gives a message."""

    name: str
    predictable: bool
    """Whether `check` can tell from the request. If so, `name` is a rule."""
    evidence: Literal["request", "wording", "resemblance"]
    summary: str
    explanation: str = field(repr=False)
    help: str | None = None
    sources: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class Culprit:
    """The part of the request that a message is about."""

    pointer: str
    kind: str | None = None
    tool: str | None = None
    mcp_server: str | None = None


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """What a message of the service means. `causes` is empty if the message is not known."""

    rules: tuple[str, ...]
    """The rules that it may stand for, likeliest first."""
    causes: tuple[Cause, ...]
    path: str | None = None
    """The place that the message names, in the service's spelling."""
    culprit: Culprit | None = None
    findings: tuple[Diagnostic, ...] = ()
    """The request's findings that account for the message."""
    mismatch: str | None = None
    """Says so if the message and the request do not belong together."""
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Resolution:
    """The version of a tool to use, and how to send it."""

    type: str
    support: Support
    assumed: Support | None = None
    """What an earlier model's answer suggests, where `support` is unknown."""
    assumed_from: str | None = None
    model_retired: str | None = None
    """The day on which the platform retired the model, if it has."""
    betas: tuple[str, ...]
    entry: dict[str, Any]
    """A minimal entry for `tools`."""
    placeholders: tuple[str, ...]
    """The keys of `entry` whose values are to be replaced."""
    alongside: dict[str, Any] | None = None
    """What else the request must have."""
    alternatives: tuple[str, ...] = ()
    """The other versions that are confirmed to work."""


@dataclass(frozen=True, kw_only=True)
class Notice:
    """Something that a guard found or did. It holds no credentials and no message text."""

    kind: Literal["finding", "repair", "withheld", "skipped", "explanation", "disagreement"]
    severity: Severity
    rule: str | None = None
    pointer: str | None = None
    message: str
    is_repeat: bool
    """Whether this guard has given the same notice before."""
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def paragraphs(items: Iterable[object]) -> str:
    return "\n\n".join(map(str, items))


def printable(text: str) -> str:
    """A request's keys can hold characters that steer a terminal."""
    return text if text.isprintable() else repr(text)


NESTED: dict[str, type] = {
    "causes": Cause,
    "changes": Change,
    "culprit": Culprit,
    "diagnostics": Diagnostic,
    "findings": Diagnostic,
    "fix": Fix,
    "renames": Rename,
}
# `from` is a keyword.
JSON_KEYS = {"old": "from", "new": "to"}


def load(kind: type[T], data: Mapping[str, Any], /, **values: Any) -> T:
    """Fills a dataclass from the library's JSON, apart from the `values` that are given."""
    for declared in fields(cast(Any, kind)):
        key = JSON_KEYS.get(declared.name, declared.name)
        if key not in data:
            continue
        value, nested = data[key], NESTED.get(key)
        if isinstance(value, list):
            value = tuple(load(nested, item) for item in value) if nested else tuple(value)
        elif nested and value is not None:
            value = load(nested, value)
        values[declared.name] = value
    return kind(**values)
