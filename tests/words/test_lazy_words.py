"""Catalogues are parsed a message at a time, and give what they would if parsed whole."""

import pytest
from fluent.syntax import FluentParser, ast

from gamenight.games import GAMES
from gamenight.words import LANGUAGES, Words, catalogue_source, formatter
from gamenight.words.catalogue import catalogue_entries


def entries_in(source):
    body = FluentParser(with_spans=False).parse(source).body
    return [one.value.to_json() for one in body if isinstance(one, ast.Message | ast.Term)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "package", ["gamenight.words", *(definition.package for definition in GAMES.values())]
)
def test_a_catalogue_is_split_where_the_parser_splits_it(package, language):
    apart = [entries_in(entry) for entry in catalogue_entries(package, language).values()]
    assert apart == [[entry] for entry in entries_in(catalogue_source(package, language))]


def test_only_what_is_said_is_parsed_with_what_it_refers_to(monkeypatch):
    entries = {
        "hello": "hello = { greeting }, { -town }",
        "greeting": "greeting = { -town.kind ->\n *[port] Ahoy\n}",
        "-town": "-town = Bristol\n    .kind = port",
        "unsaid": "unsaid = Hush",
    }
    monkeypatch.setattr(formatter, "catalogue_entries", lambda *_: entries)
    formatter._parse.cache_clear()
    assert Words("en").say("hello") == "Ahoy, Bristol"
    assert formatter._parse.cache_info().misses == 3
