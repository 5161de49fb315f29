"""What a release stored keeps its meaning: its tags and fields, its deck and its packs' ids."""

import base64
import functools
from typing import Literal

import msgspec
import pytest

import gamenight
from gamenight.games.munchkin import MUNCHKIN
from gamenight.games.munchkin.cards import effects
from gamenight.games.munchkin.cards.card_set import NEWEST_REVISION, Edition, card_set
from gamenight.games.munchkin.cards.definition import CardDef
from gamenight.games.munchkin.packs.stored_form import stored_form
from gamenight.tables.protocol.changes import ChangeReader
from scripts.release_files import formats
from tests.support.releases import RELEASES, data_in, every_release

READ_BY_CLIENTS = ("reply", "view", "action", "event")
current_formats = functools.cache(formats.describe)


@every_release
def test_every_stored_tag_field_and_default_is_still_read(release):
    for name, old in data_in(release / "formats.json.xz").items():
        comparison = formats.Comparison(writer=old, reader=current_formats()[name])
        assert comparison.problems() == [], name


@every_release
def test_an_old_client_can_read_all_that_is_sent(release):
    for name, old in data_in(release / "formats.json.xz").items():
        if name.endswith(READ_BY_CLIENTS):
            new = current_formats()[name]
            comparison = formats.Comparison(writer=new, reader=old, reader_is_older=True)
            assert comparison.problems() == [], name


def shape(*fields, tag="step"):
    inner = msgspec.defstruct("Inner", fields, tag=tag)
    return msgspec.json.schema(msgspec.defstruct("Outer", [("steps", list[inner])]))


OLD = shape(("kind", Literal["a", "b"]), ("count", int, 1))


@pytest.mark.parametrize(
    ("new", "problem"),
    [
        (shape(("kind", Literal["a", "b"]), ("count", int, 1), tag="other"), "step is not read"),
        (shape(("kind", Literal["a"]), ("count", int, 1)), "'b' is not read"),
        (shape(("kind", Literal["a", "b"]), ("number", int, 1)), "count: is not read"),
        (shape(("kind", Literal["a", "b"]), ("count", int, 2)), "the default has changed"),
        (shape(("kind", Literal["a", "b"]), ("count", str, 1)), "integer is not read"),
        (shape(("kind", Literal["a", "b"]), ("by", int), ("count", int, 1)), "has no default"),
    ],
)
def test_each_kind_of_change_to_a_format_is_found(new, problem):
    [found] = formats.Comparison(writer=OLD, reader=new).problems()
    assert found.endswith(problem)


def test_a_new_value_is_harmless_to_stored_data_but_not_to_an_old_client():
    new = shape(("kind", Literal["a", "b", "c"]), ("count", int, 1), ("by", int, 0))
    assert formats.Comparison(writer=OLD, reader=new).problems() == []
    [found] = formats.Comparison(writer=new, reader=OLD, reader_is_older=True).problems()
    assert found.endswith("'c' is not read")


@every_release
def test_a_released_edition_never_changes(release):
    stored = data_in(release / "edition.json.xz")
    cards = card_set(msgspec.convert(stored["edition"], Edition))
    assert [*cards.values()] == msgspec.convert(stored["cards"], list[CardDef])


def test_every_edition_has_the_same_cards_in_the_same_order():
    """Old clients and training environments know the cards by these ids."""
    first = card_set(Edition())
    for revision in range(2, NEWEST_REVISION + 1):
        later = card_set(Edition(revision=revision))
        assert [later.deck(deck) for deck in ("door", "treasure")] == [
            first.deck(deck) for deck in ("door", "treasure")
        ]


def test_a_game_keeps_the_edition_that_it_began_with():
    old = gamenight.loads((RELEASES[0] / "munchkin.save").read_bytes())
    again = gamenight.loads(gamenight.dumps(old))
    assert again._state.cards is card_set(Edition(revision=1))
    assert gamenight.new_game("munchkin", 3).view(None).public.edition.revision == NEWEST_REVISION


def test_a_save_from_a_later_edition_is_refused_by_name():
    game = gamenight.new_game("munchkin", 3)
    game._state.edition = Edition(revision=NEWEST_REVISION + 1)
    with pytest.raises(ValueError, match=f"edition {NEWEST_REVISION + 1} .* upgrade"):
        gamenight.loads(gamenight.dumps(game))


@every_release
def test_a_packs_file_keeps_its_id(release):
    for pack in data_in(release / "packs.json.xz"):
        file = pack["text"].encode() if "text" in pack else base64.b64decode(pack["base64"])
        assert MUNCHKIN.pack_format.read(file, pack["name"]).pack.id == pack["id"], pack["name"]


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_changes_are_read_as_they_were(release):
    """The server's tests use this reader too, so its writer cannot drift either."""
    frames, messages = zip(*data_in(release / "changes.json.xz"), strict=True)
    reader = ChangeReader()
    assert tuple(reader.read(base64.b64decode(frame)) for frame in frames) == messages


def test_a_new_field_is_stored_in_a_pack_only_when_it_is_used():
    class Later(effects.Effect, frozen=True):
        levels: int
        added: bool = False

    assert stored_form([Later(1), Later(1, added=True)]) == [
        {"type": "later", "levels": 1},
        {"type": "later", "levels": 1, "added": True},
    ]
