"""Writes docs/reference/GAME.md for every game from its structs: `python scripts/reference.py`."""

import ast
import functools
import inspect
import json
import sys
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import msgspec.inspect as types

from gamenight.engine import PrivateEvent, PublicEvent
from gamenight.games import GAMES, GameDefinition

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "reference"

_INTRODUCTION = """\
Generated from the code by `python scripts/reference.py`; do not edit.

Fields are given as JSON, which is what `gamenight.to_data` returns and the server sends. In Python
they are attributes of the same names: lists are tuples and null is None. Actions and events have a
`type`, which is its heading here. [The Python API](../python.md) describes the view that holds
`public` and `private`."""

_UNTOLD = "No seat or spectator sees these. `apply` returns them, and a replay opens them."

_SIMPLE_TYPES: dict[type, str] = {
    types.AnyType: "any",
    types.BoolType: "boolean",
    types.FloatType: "number",
    types.IntType: "integer",
    types.NoneType: "null",
    types.StrType: "string",
}


def pages() -> dict[str, str]:
    """The text of each page, by its file name."""
    return {f"{name}.md": Page(definition).text() for name, definition in GAMES.items()}


class Page:
    def __init__(self, definition: GameDefinition) -> None:
        self._rules, self._remark_types = definition.rules, definition.remark_types
        self._options_type = type(next(iter(definition.rules.rule_sets.values())))
        self._mentioned: list[type] = []

    def text(self) -> str:
        rules = self._rules
        blocks = [f"# Reference: `{rules.name}`", _INTRODUCTION, "## Options", self._options()]
        blocks += ["## View", *self._struct(rules.public_view_type, "`public`")]
        blocks += self._struct(rules.private_view_type, "`private`")
        blocks += self._section("Actions", rules.action_types)
        for title, broadcaster in (
            ("Public events", PublicEvent),
            ("Private events", PrivateEvent),
        ):
            events = [event for event in rules.event_types if issubclass(event, broadcaster)]
            blocks += self._section(title, events)
        told = (PublicEvent, PrivateEvent)
        if untold := [event for event in rules.event_types if not issubclass(event, told)]:
            blocks += self._section("Untold events", untold, _UNTOLD)
        if self._remark_types:
            blocks += self._section("Remarks", self._remark_types)
        blocks.append("## Parts")
        # Describing a part may mention more, which join the end of this list.
        for part in self._mentioned:
            blocks += self._part(part)
        return "\n\n".join(block for block in blocks if block) + "\n"

    def _options(self) -> str:
        rule_sets, notes = self._rules.rule_sets, _field_notes(self._options_type)
        rows = [
            [
                f"`{field.encode_name}`",
                self._name(field.type),
                *(_literal(getattr(options, field.name)) for options in rule_sets.values()),
                notes.get(field.name, ""),
            ]
            for field in _struct_info(self._options_type).fields
        ]
        return _table(["Option", "Values", *(f"`{name}`" for name in rule_sets), "Meaning"], rows)

    def _section(self, title: str, structs: Sequence[type], note: str = "") -> list[str]:
        blocks = [f"## {title}", note]
        for module in dict.fromkeys(sys.modules[struct.__module__] for struct in structs):
            blocks.append(inspect.getdoc(module) or "")
        for struct in structs:
            blocks += self._struct(struct, f"`{_struct_info(struct).tag}`")
        return blocks

    def _part(self, part: type) -> list[str]:
        info = types.type_info(part)
        if isinstance(info, types.EnumType):
            values = ", ".join(_literal(member.value) for member in info.cls)
            return [f"### {part.__name__}", f"One of {values}."]
        tag = _struct_info(part).tag
        return [
            *self._struct(part, part.__name__),
            f"Its `type` is {_literal(tag)}." if tag else "",
        ]

    def _struct(self, struct: type, heading: str) -> list[str]:
        notes = _field_notes(struct)
        rows = [
            [f"`{field.encode_name}`", self._name(field.type), notes.get(field.name, "")]
            for field in _struct_info(struct).fields
        ]
        summary = inspect.cleandoc(vars(struct).get("__doc__") or "")
        return [f"### {heading}", summary, _table(["Field", "Type", "Notes"], rows) if rows else ""]

    def _name(self, info: types.Type) -> str:
        match info:
            case types.Metadata(type=inner):
                return self._name(inner)
            case types.IntType(ge=int(lowest), le=int(highest)):
                return f"{lowest} to {highest}"
            case types.LiteralType(values=values):
                return " or ".join(map(_literal, values))
            case types.UnionType(types=members):
                # Null goes last, wherever this Python version puts it.
                return " or ".join(
                    sorted(map(self._name, members), key=lambda name: name == "null")
                )
            case types.CollectionType(item_type=item):
                return f"list of {self._item(item)}"
            case types.TupleType(item_types=items):
                return f"[{', '.join(map(self._name, items))}]"
            case types.DictType(key_type=key, value_type=value):
                return f"object from {self._item(key)} to {self._item(value)}"
            case types.StructType(cls=cls) | types.EnumType(cls=cls):
                if cls is not self._options_type and cls not in self._mentioned:
                    self._mentioned.append(cls)
                return f"[{cls.__name__}](#{cls.__name__.lower()})"
        return _SIMPLE_TYPES[type(info)]

    def _item(self, info: types.Type) -> str:
        name = self._name(info)
        return f"({name})" if " or " in name else name


def _struct_info(struct: type) -> types.StructType:
    info = types.type_info(struct)
    assert isinstance(info, types.StructType)
    return info


def _field_notes(struct: type) -> dict[str, str]:
    """Python drops the string under a field, so it is read from the source."""
    notes: dict[str, str] = {}
    for cls in reversed(struct.__mro__):
        if cls.__module__.startswith("gamenight."):
            for statements in pairwise(_classes_in(cls.__module__)[cls.__name__].body):
                match statements:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                        notes[name] = " ".join(note.split())
    return notes


@functools.cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def _literal(value: object) -> str:
    return f"`{json.dumps(value)}`"


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        f"| {' | '.join(cell.replace('|', '&#124;') for cell in line)} |" for line in lines
    )


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for file_name, text in pages().items():
        (FOLDER / file_name).write_text(text, encoding="utf-8", newline="\n")
