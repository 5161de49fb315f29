"""The defaults of a game's events and views, for a reader that has only their JSON.

A replay lacks the fields that were added after it was stored. A page fills them in from this.
"""

from typing import Any

from msgspec import NODEFAULT, Struct, inspect, to_builtins

from gamenight.games.definition import GameDefinition


class Defaults(Struct):
    """Those of one kind of object."""

    type: str | None
    """The `type` of the objects that they are for. None: objects that have no type."""
    values: dict[str, Any]
    parts: dict[str, list["Defaults"]]
    """By field, those of the objects that it holds, directly or in lists."""


class GameDefaults(Struct):
    event: list[Defaults]
    public: list[Defaults]
    private: list[Defaults]


def game_defaults(definition: GameDefinition) -> GameDefaults:
    groups = (
        definition.event_types,
        [definition.rules.public_view_type],
        [definition.rules.private_view_type],
    )
    return GameDefaults(
        *([one for kind in kinds for one in _within(inspect.type_info(kind))] for kinds in groups)
    )


def _within(info: inspect.Type) -> list[Defaults]:
    match info:
        case inspect.Metadata():
            return _within(info.type)
        case inspect.CollectionType():
            return _within(info.item_type)
        case inspect.UnionType(types=members) | inspect.TupleType(item_types=members):
            return [found for member in members for found in _within(member)]
        case inspect.StructType():
            values = {f.encode_name: _default(f) for f in info.fields if not f.required}
            parts = {f.encode_name: found for f in info.fields if (found := _within(f.type))}
            tag = None if info.tag is None else str(info.tag)
            return [Defaults(tag, values, parts)] if values or parts else []
    return []


def _default(field: inspect.Field) -> Any:
    return to_builtins(field.default_factory() if field.default is NODEFAULT else field.default)
