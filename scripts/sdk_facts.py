#!/usr/bin/env python3
"""Compare spec/ with a release of the official Python SDK, list what it lacks, and draft the YAML.

    python3 scripts/sdk_facts.py            the newest release
    python3 scripts/sdk_facts.py 2.25.0     a given one
    python3 scripts/sdk_facts.py --update   also make it the one that `cargo test` uses

The wheel is parsed, never imported. tests/drift/facts.rs describes the facts.
Exit status: 0 no drift, 1 the comparison failed, 2 the SDK could not be read.
"""

import argparse
import ast
import json
import os
import posixpath
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
COMMITTED = ROOT / "tests" / "drift" / "sdk.json"
COMPARE = "cargo test --quiet --no-default-features --test drift -- --nocapture --exact spec_agrees_with_the_sdk"

SCALARS = {
    "Base64FileInput": "string",  # a file, which the SDK sends as base64
    "None": "null",
    "bool": "boolean",
    "float": "number",
    "int": "integer",
    "object": "any",
    "str": "string",
}
ARRAYS = {"Iterable", "List", "Sequence", "SequenceNotStr", "list"}
MAPS = {"Dict", "Mapping", "dict"}
# A required key of one of these names, with one possible value, selects a variant.
TAGS = ("type", "command")
# Keys of `messages.create` that the SDK sends as headers.
HEADER_ARGUMENTS = ("betas", "user_profile_id", "workspace_id")
# Where a request holds an entry of `tools`. Those have facts of their own, by version.
ENTRY_PATHS = ("request/tools/[]", "/type=tool_definition/definition")

Facts = dict[str, set[str]]


class Type(NamedTuple):
    """An annotation or a class, with the module in which its names are looked up."""

    module: str
    node: ast.AST


class Field(NamedTuple):
    type: Type
    required: bool


def subscript(node: ast.AST) -> tuple[str, list[ast.expr]]:
    """Split `Head[a, b]`. Anything else has an empty head."""
    match node:
        case ast.Subscript(ast.Name(head), ast.Tuple(arguments)):
            return head, arguments
        case ast.Subscript(ast.Name(head), argument):
            return head, [argument]
        case ast.BinOp(left, ast.BitOr(), right):
            return "Union", [left, right]
    return "", []


class Sdk:
    """The modules under anthropic/types in a wheel."""

    def __init__(self, wheel: Path) -> None:
        prefix = "anthropic/types/"
        with ZipFile(wheel) as archive:
            self.modules = {
                name[len(prefix) : -len(".py")]: ast.parse(archive.read(name))
                for name in archive.namelist()
                if name.startswith(prefix) and name.endswith(".py")
            }

    def lookup(self, module: str, name: str) -> Type | None:
        """What a name stands for in a module, following relative imports."""
        for node in self.modules[module].body if module in self.modules else []:
            match node:
                case ast.ClassDef() if node.name == name:
                    return Type(module, node)
                case ast.AnnAssign(ast.Name(alias), _, ast.expr() as value):
                    if alias == name:
                        return Type(module, value)
                case ast.ImportFrom(str(source), names, level) if level:
                    if any(imported.name == name for imported in names):
                        path = module + "/.." * level + "/" + source.replace(".", "/")
                        return self.lookup(posixpath.normpath(path), name)
        return None

    def find(self, name: str) -> list[Type]:
        """The alternatives of an exported type, if this release has it."""
        package = "beta/__init__" if name.startswith("Beta") else "__init__"
        found = self.lookup(package, name)
        return list(self.alternatives(found)) if found else []

    def require(self, name: str) -> list[Type]:
        """As `find`, for a type without which the comparison would pass unearned."""
        if found := self.find(name):
            return found
        raise LookupError(f"this release exports no {name}")

    def alternatives(self, of: Type) -> Iterator[Type]:
        """Flatten unions and literals, and see through aliases and wrappers."""
        module, node = of
        head, arguments = subscript(node)
        if head in ("Union", "Literal"):
            for argument in arguments:
                yield from self.alternatives(Type(module, argument))
        elif head in ("Annotated", "NotRequired", "Optional", "Required"):
            yield from self.alternatives(Type(module, arguments[0]))
            if head == "Optional":
                yield Type(module, ast.Constant(None))
        elif isinstance(node, ast.Name) and (found := self.lookup(module, node.id)):
            yield from self.alternatives(found)
        else:
            yield of

    def strings(self, of: Type) -> list[str]:
        """The string literals among a type's alternatives."""
        return [
            node.value
            for _, node in self.alternatives(of)
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        ]

    def fields(self, of: Type) -> dict[str, Field]:
        """The keys of a TypedDict or a pydantic model, as spelled in JSON."""
        module, node = of
        if not isinstance(node, ast.ClassDef):
            raise TypeError(f"{module}: expected a class, not {ast.unparse(node)}")
        fields: dict[str, Field] = {}
        for base in node.bases:
            if parent := self.lookup(module, ast.unparse(base)):
                fields |= self.fields(parent)
        total = "total=False" not in map(ast.unparse, node.keywords)
        for statement in node.body:
            match statement:
                case ast.AnnAssign(ast.Name(name), annotation, default):
                    if isinstance(default, ast.Call):  # FieldInfo(alias=, default=)
                        options = {each.arg: each.value for each in default.keywords}
                        if "alias" in options:
                            name = ast.literal_eval(options["alias"])
                        default = options.get("default")
                    head, _ = subscript(annotation)
                    implied = total and default is None and head != "NotRequired"
                    required = head == "Required" or implied
                    fields[name] = Field(Type(module, annotation), required)
        return fields


class Extractor:
    """Flattens the SDK's types into facts, as tests/drift/facts.rs does the registry."""

    def __init__(self, sdk: Sdk) -> None:
        self.sdk = sdk
        self.facts: Facts = {}
        self.spelled_out: set[ast.AST] = set()

    def add(self, path: str, *words: str) -> None:
        self.facts.setdefault(path, set()).update(words)

    def add_value(self, path: str, of: Type) -> None:
        if path.endswith(ENTRY_PATHS):
            self.add(path, "object")
            return
        alternatives = list(self.sdk.alternatives(of))
        any_string = any(ast.unparse(node) == "str" for _, node in alternatives)
        for alternative in alternatives:
            module, node = alternative
            head, arguments = subscript(node)
            if isinstance(node, ast.ClassDef):
                # The SDK also takes a response's models, but leaves their unset keys out.
                if not (path.startswith("request/") and "BaseModel" in map(ast.unparse, node.bases)):
                    self.add_object(path, alternative)
            elif head in ARRAYS:
                self.add(path, "array")
                self.add_value(f"{path}/[]", Type(module, arguments[0]))
            elif head in MAPS:
                self.add(path, "object")
                self.add_value(f"{path}/{{}}", Type(module, arguments[1]))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                # Beside `str`, a literal is only a hint for editors.
                self.add(path, "string" if any_string else f"'{node.value}'")
            else:
                # An annotation that is not understood shows up as a difference.
                text = ast.unparse(node)
                self.add(path, SCALARS.get(text, text))

    def add_object(self, path: str, of: Type) -> None:
        self.add(path, "object")
        fields = self.sdk.fields(of)
        for tag in TAGS:
            if tag in fields and fields[tag].required:
                values = self.sdk.strings(fields[tag].type)
                if len(values) == 1:
                    path = f"{path}/{tag}={values[0]}"
                    del fields[tag]
                    break
        # A request holds the same few classes in many places. Their keys are compared at the first.
        if path.startswith("request/"):
            fields = {} if of.node in self.spelled_out else fields
            self.spelled_out.add(of.node)
        self.add_fields(path, fields)

    def add_fields(self, path: str, fields: dict[str, Field]) -> None:
        self.add(path)
        for name, field in fields.items():
            self.add_value(f"{path}/{name}", field.type)
            if field.required:
                self.add(f"{path}/{name}", "required")

    def add_tools(self) -> None:
        sdk = self.sdk
        for tool in sdk.require("ToolUnionParam") + sdk.require("BetaToolUnionParam"):
            fields = sdk.fields(tool)
            # Where there are two spellings, the shorter is an undated alias.
            version = max(sdk.strings(fields["type"].type), key=len)
            self.add_fields(f"tool/{version}", fields)
            assert isinstance(tool.node, ast.ClassDef)
            for command in sdk.find(tool.node.name.removesuffix("Param") + "Command"):
                self.add_value(f"input/{version}", command)

    def add_member_inputs(self) -> None:
        versions = {path.split("/")[1] for path in self.facts}
        for block in self.sdk.find("BetaToolsetToolUseBlock"):
            fields = self.sdk.fields(block)
            for toolset in self.sdk.strings(fields["toolset_name"].type):
                # A call names no version, so take it to describe the newest.
                version = max(v for v in versions if v.startswith(f"{toolset}_toolset"))
                self.add(f"input/{version}", f"'{toolset}'")
                for member in self.sdk.strings(fields["name"].type):
                    self.add_value(f"input/{version}/{member}", fields["input"].type)

    def add_request(self) -> None:
        module = "beta/message_create_params"
        params = self.sdk.lookup(module, "MessageCreateParamsBase")
        if not params:
            raise LookupError(f"{module} has no MessageCreateParamsBase")
        fields = self.sdk.fields(params)
        self.add_fields("request", {key: fields[key] for key in fields if key not in HEADER_ARGUMENTS})

    def add_names(self, kind: str, alias: str) -> None:
        for alternative in self.sdk.require(alias):
            for name in self.sdk.strings(alternative):
                self.add(f"{kind}/{name}")


def extract(sdk: Sdk) -> Facts:
    extractor = Extractor(sdk)
    extractor.add_tools()
    extractor.add_member_inputs()
    extractor.add_request()
    extractor.add_names("model", "Model")
    extractor.add_names("header", "AnthropicBetaParam")
    return extractor.facts


def render(version: str, facts: Facts) -> str:
    """JSON with one sorted line per fact, so that a diff reads as a changelog."""
    lines = ",\n".join(f"    {json.dumps(path)}: {json.dumps(sorted(facts[path]))}" for path in sorted(facts))
    return f"""{{
  "generated_by": "python3 scripts/sdk_facts.py {version} --update",
  "version": "{version}",
  "facts": {{
{lines}
  }}
}}
"""


def download(version: str | None, directory: Path) -> Path:
    requirement = f"anthropic=={version}" if version else "anthropic"
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    # A source archive would run its build, and an old Python would get an old release.
    options = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
    command = [*pip, "download", *options, "--dest", str(directory), requirement]
    subprocess.run(command, check=True)
    return next(directory.glob("*.whl"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("version", nargs="?", help="the release; by default the newest")
    parser.add_argument("--update", action="store_true", help="rewrite sdk.json")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as directory:
        try:
            wheel = download(arguments.version, Path(directory))
            text = render(wheel.name.split("-")[1], extract(Sdk(wheel)))
        except subprocess.CalledProcessError:
            return 2  # pip has said why.
        except (
            LookupError,
            RecursionError,
            SyntaxError,
            TypeError,
            ValueError,
        ) as error:
            print(f"error: cannot read the SDK's types: {error}", file=sys.stderr)
            return 2
        facts = Path(directory, "sdk.json")
        facts.write_text(text, encoding="utf-8")
        environment = os.environ | {"SDK_FACTS": str(facts)}
        comparison = subprocess.run(COMPARE.split(), cwd=ROOT, env=environment, check=False)

    if arguments.update:
        COMMITTED.write_text(text, encoding="utf-8", newline="\n")
    return 1 if comparison.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
