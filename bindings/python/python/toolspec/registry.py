"""Lookups in the registry.

Each record has its main facts as fields, and all of them in `data`, as `toolspec export` writes it.
A lookup gives `None` for a name that the registry lacks.
"""

import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, Literal, TypeVar, cast

from . import _native
from ._options import Place, settings
from ._results import Severity, Support, load

if TYPE_CHECKING:
    from typing_extensions import Unpack

VERIFIED: Final[str] = _native.VERIFIED
"""The day on which the data was last held against its sources."""


@dataclass(frozen=True, kw_only=True)
class Record:
    """What every record has. It prints as its id."""

    id: str
    sources: tuple[str, ...] = field(default=(), repr=False, compare=False)
    data: dict[str, Any] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.id


@dataclass(frozen=True, kw_only=True)
class Version(Record):
    """One version of a tool. Its id is its `type`."""

    family: str
    status: str
    name: str | None
    """The `name` that an entry must have."""
    aliases: tuple[str, ...]
    capabilities: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Family(Record):
    """The versions of one tool."""

    title: str
    execution: str
    """Who runs its calls."""


@dataclass(frozen=True, kw_only=True)
class Model(Record):
    """A model. Its days are `YYYY-MM-DD`."""

    title: str
    aliases: tuple[str, ...]
    context_window: int | None
    max_output_tokens: int | None
    default_effort: str | None
    deprecated: str | None
    retired: str | None


@dataclass(frozen=True, kw_only=True)
class Titled(Record):
    """A platform, a feature or an endpoint."""

    title: str


@dataclass(frozen=True, kw_only=True)
class Beta(Record):
    """A value of the `anthropic-beta` header."""

    status: str
    summary: str


@dataclass(frozen=True, kw_only=True)
class ApiVersion(Record):
    """A value of the `anthropic-version` header."""

    summary: str


@dataclass(frozen=True, kw_only=True)
class Rule(Record):
    """A rule of the checker."""

    group: str
    severity: Severity
    summary: str
    explanation: str = field(repr=False)
    help: str | None = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Answer:
    """Whether a model takes something."""

    support: Support
    """What the sources and your observations say. An assumption never shows here."""
    assumed: Support | None = None
    """The answer of the earlier model `assumed_from`, where `support` is unknown."""
    assumed_from: str | None = None

    @property
    def likely(self) -> Support:
        """The assumed support where there is an assumption, and else the known one."""
        return self.assumed or self.support

    def __bool__(self) -> bool:
        """True unless a source or an observation says no, since what is unknown is worth trying."""
        return self.support != "no"


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What a model can hold and write, in tokens. `None` means that no source says."""

    context_window: int | None
    output_tokens: int | None
    least_cacheable_tokens: int | None
    default_effort: str | None
    assumed_from: str | None
    """The model whose figures these are, if they are only assumed."""


_Assumed = Literal["assumed-yes", "assumed-no"]
_R = TypeVar("_R", bound=Record)
_tables: dict[str, dict[str, Record]] = {}


def _table(name: str, kind: type[_R]) -> dict[str, _R]:
    if name not in _tables:
        _tables[name] = {data["id"]: load(kind, data, data=data) for data in json.loads(_native.records(name))}
    return cast(dict[str, _R], _tables[name])


def _all(table: str, kind: type[_R]) -> list[_R]:
    return list(_table(table, kind).values())


def _find(table: str, kind: type[_R], name: str) -> _R | None:
    found = _native.find(table, name)
    return None if found is None else _table(table, kind)[found]


def versions() -> list[Version]:
    """Every tool version, by family."""
    return _all("versions", Version)


def version(name: str) -> Version | None:
    """The version with this `type` or alias."""
    return _find("versions", Version, name)


def families() -> list[Family]:
    """Every family of tools."""
    return _all("families", Family)


def family(name: str) -> Family | None:
    """The family with this id."""
    return _find("families", Family, name)


def models() -> list[Model]:
    """Every model, newest first."""
    return _all("models", Model)


def model(name: str) -> Model | None:
    """The model with this id, alias, or platform's or gateway's spelling."""
    return _find("models", Model, name)


def platforms() -> list[Titled]:
    """Every platform."""
    return _all("platforms", Titled)


def platform(name: str) -> Titled | None:
    """The platform with this id."""
    return _find("platforms", Titled, name)


def betas() -> list[Beta]:
    """Every known beta header."""
    return _all("betas", Beta)


def beta(name: str) -> Beta | None:
    """The beta header with this name."""
    return _find("betas", Beta, name)


def features() -> list[Titled]:
    """Everything besides a tool version whose support is recorded."""
    return _all("features", Titled)


def feature(name: str) -> Titled | None:
    """The feature with this id."""
    return _find("features", Titled, name)


def rules() -> list[Rule]:
    """Every rule, by group."""
    return _all("rules", Rule)


def rule(name: str) -> Rule | None:
    """The rule with this name."""
    return _find("rules", Rule, name)


def api_versions() -> list[ApiVersion]:
    """Every API version, newest first."""
    return _all("api_versions", ApiVersion)


def endpoints() -> list[Titled]:
    """Every endpoint."""
    return _all("endpoints", Titled)


def support(subject: str, **place: "Unpack[Place]") -> Support | _Assumed:
    """Whether a tool version, feature or beta header works on a platform, and with a model if one is given.

    For a new model of a known line, the answer may be `assumed-yes` or `assumed-no`.
    """
    return cast("Support | _Assumed", _native.support(subject, settings(place)))


def takes(name: str, **place: "Unpack[Place]") -> Answer:
    """Whether the model takes a setting, as `KEY` or `KEY=VALUE`, or a tool version, feature or beta header."""
    return load(Answer, json.loads(_native.takes(name, settings(place))))


def limits(**place: "Unpack[Place]") -> Limits:
    """The model's limits on the platform."""
    return load(Limits, json.loads(_native.limits(settings(place))))
