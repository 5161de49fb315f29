"""The shape of all that is stored or sent, as JSON Schema, and how two shapes can disagree."""

import functools
import operator
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import msgspec

from gamenight.engine.data import defined_in
from gamenight.games import GAMES
from gamenight.games.munchkin.cards.definition import CardDef
from gamenight.tables.match.replays import Replay
from gamenight.tables.model.records import TableRecord
from gamenight.tables.protocol import replies, requests

Schema: TypeAlias = dict[str, Any]


def describe() -> dict[str, Schema]:
    formats: dict[str, Iterable[type]] = {
        "table": [TableRecord],
        "replay": [Replay],
        "pack card": [CardDef],
        "request": requests.REQUEST_TYPES,
        "reply": {*defined_in(replies, replies.Reply)} - {replies.Reply},
    }
    for game, definition in GAMES.items():
        formats[f"{game} state"] = [definition.rules.state_type]
        formats[f"{game} public view"] = [definition.rules.public_view_type]
        formats[f"{game} private view"] = [definition.rules.private_view_type]
        if preview := definition.rules.preview_type:
            formats[f"{game} preview"] = [preview]
        formats[f"{game} action"] = definition.rules.action_types
        formats[f"{game} event"] = definition.event_types
    return {name: _schema(kinds) for name, kinds in formats.items()}


def _schema(kinds: Iterable[type]) -> Schema:
    union = functools.reduce(operator.or_, sorted(kinds, key=lambda kind: kind.__name__))
    schema: Schema = msgspec.json.decode(msgspec.json.encode(msgspec.json.schema(union)))
    return schema


class Comparison:
    """Finds what one version may write that another cannot read. Class names do not count."""

    def __init__(self, *, writer: Schema, reader: Schema, reader_is_older: bool = False) -> None:
        self._writer, self._reader, self._reader_is_older = writer, reader, reader_is_older
        self._compared: set[tuple[int, int]] = set()

    def problems(self) -> list[str]:
        return [*self._compare(self._writer, self._reader, "")]

    def _compare(self, written: Schema, read: Schema, path: str) -> Iterator[str]:
        accepted = _choices(read, self._reader)
        if "any" in accepted:
            return
        for name, ours in _choices(written, self._writer).items():
            theirs = accepted.get(name, accepted.get(ours["type"]) if "enum" in ours else None)
            if theirs is None:
                # A client skips a message, an event or an action whose type it does not know.
                if path or not self._reader_is_older:
                    yield f"{path}: {name} is not read"
            elif (id(ours), id(theirs)) not in self._compared:
                if "properties" in ours:
                    self._compared.add((id(ours), id(theirs)))
                yield from self._compare_parts(
                    ours, theirs, f"{path}<{name}>".removesuffix("<object>")
                )

    def _compare_parts(self, ours: Schema, theirs: Schema, path: str) -> Iterator[str]:
        for limit, widest in (("minimum", min), ("maximum", max)):
            if (
                limit in theirs
                and "enum" not in ours
                and (limit not in ours or widest(ours[limit], theirs[limit]) != theirs[limit])
            ):
                yield f"{path}: the {limit} is narrower"
        for key in ("items", "additionalProperties"):
            if isinstance(ours.get(key), dict):
                yield from self._compare(ours[key], theirs.get(key, {}), path)
        for place, item in enumerate(ours.get("prefixItems", ())):
            yield from self._compare(item, theirs["prefixItems"][place], f"{path}[{place}]")
        written, read = ours.get("properties", {}), theirs.get("properties", {})
        for field in theirs.get("required", ()):
            if field not in written:
                yield f"{path}.{field}: has no default"
        for field, shape in written.items():
            if field not in read:
                if not self._reader_is_older:
                    yield f"{path}.{field}: is not read"
                continue
            # What is left out at its default, such as a card's fields, means that default.
            is_kept = "default" not in shape or holds(
                read[field].get("default", ...), shape["default"]
            )
            if not (is_kept or self._reader_is_older):
                yield f"{path}.{field}: the default has changed"
            yield from self._compare(shape, read[field], f"{path}.{field}")


def holds(new: Any, old: Any) -> bool:
    """Whether JSON data is as it was, but for fields that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and holds(new[name], part) for name, part in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return bool(new == old)


def _choices(shape: Schema, whole: Schema) -> dict[str, Schema]:
    """Each thing that may stand there, by its tag, its value or its JSON type."""
    if "$ref" in shape:
        return _choices(whole["$defs"][shape["$ref"].rpartition("/")[2]], whole)
    if "anyOf" in shape:
        return {name: one for part in shape["anyOf"] for name, one in _choices(part, whole).items()}
    if "enum" in shape:
        kinds = {str: "string", int: "integer", bool: "boolean", type(None): "null"}
        return {repr(one): {"type": kinds[type(one)], "enum": [one]} for one in shape["enum"]}
    if tags := shape.get("properties", {}).get("type", {}).get("enum"):
        return {tags[0]: shape}
    return {shape.get("type", "any"): shape}
