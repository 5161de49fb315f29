"""A game's options are the fields of a struct; their types say which values are allowed."""

import functools
from collections.abc import Mapping
from typing import TypeAlias, TypeVar

import msgspec
import msgspec.inspect
from msgspec import Struct

from gamenight.engine.errors import SetupError
from gamenight.engine.integers import plain_integer

OptionValue: TypeAlias = bool | int | str
OptionsT = TypeVar("OptionsT", bound=Struct)


@functools.cache
def allowed_values(options_type: type[Struct]) -> dict[str, tuple[OptionValue, ...]]:
    """Every value that each option may take."""
    info = msgspec.inspect.type_info(options_type)
    assert isinstance(info, msgspec.inspect.StructType)
    return {field.name: _values_of(field.type) for field in info.fields}


def with_changes(options: OptionsT, changes: Mapping[str, object]) -> OptionsT:
    """A rule set with some options changed, or a `SetupError` that says what is allowed."""
    allowed = allowed_values(type(options))
    checked = {}
    for name, given in changes.items():
        if name not in allowed:
            raise SetupError(f"unknown option {name!r}; the options are {', '.join(allowed)}")
        values, value = allowed[name], _plain(given)
        # The type is compared too, because 1 == True.
        if type(value) is not type(values[0]) or value not in values:
            raise SetupError(f"option {name} must be {_in_words(values)}, not {value!r}")
        checked[name] = value
    return msgspec.structs.replace(options, **checked)


def _plain(value: object) -> object:
    """A sweep with NumPy or pandas gives their own integers, bools and strings."""
    if isinstance(value, str):
        return str.__str__(value)
    if getattr(value, "shape", None) == () and str(getattr(value, "dtype", None)) == "bool":
        return bool(value)
    return plain_integer(value)


def _values_of(field_type: msgspec.inspect.Type) -> tuple[OptionValue, ...]:
    match field_type:
        case msgspec.inspect.BoolType():
            return (False, True)
        case msgspec.inspect.LiteralType(values=values):
            return tuple(value for value in values if value is not None)
        case msgspec.inspect.IntType(ge=int(lowest), le=int(highest)):
            return tuple(range(lowest, highest + 1))
    raise TypeError(f"an option is a bool, a Literal or a bounded int, not {field_type}")


def _in_words(values: tuple[OptionValue, ...]) -> str:
    if type(values[0]) is int:
        return f"a whole number from {values[0]} to {values[-1]}"
    return " or ".join(str(value).lower() for value in values)
