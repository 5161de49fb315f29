"""Turns a client's bytes into a typed request, or into a refusal that says what is wrong."""

import functools
import operator
import re
from typing import TypeVar

import msgspec

from gamenight.server.settings import Limits
from gamenight.tables.protocol import requests
from gamenight.tables.protocol.refusals import Refusal

T = TypeVar("T")

ANY_REQUEST: msgspec.json.Decoder[requests.Request] = msgspec.json.Decoder(
    functools.reduce(operator.or_, requests.REQUEST_TYPES)
)
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_LONGEST_COMPLAINT = 200


def read(data: bytes, decoder: msgspec.json.Decoder[T], limits: Limits) -> T:
    if len(data) > limits.message_bytes:
        raise too_large(limits)
    if data.count(b"[") + data.count(b"{") > limits.nesting < _depth(data):
        raise Refusal("too_large", f"a message may nest at most {limits.nesting} deep")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", str(error)[:_LONGEST_COMPLAINT]) from None


def too_large(limits: Limits) -> Refusal:
    return Refusal("too_large", f"a message may have at most {limits.message_bytes} bytes")


def _depth(data: bytes) -> int:
    depth = deepest = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in b"[{") - (token in b"]}")
        deepest = max(deepest, depth)
    return deepest
