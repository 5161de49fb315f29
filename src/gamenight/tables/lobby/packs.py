"""A table's card packs. Its record keeps them whole, so no game needs the file again."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from gamenight.engine.errors import PackError, SetupError
from gamenight.engine.pack import Pack, open_pack
from gamenight.games import Card, find_game
from gamenight.games.packs import format_of
from gamenight.tables.model.records import KeptPack, TableRecord
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.replies import PackInfo


class InvalidPack(Refusal):
    """A pack with mistakes, or one that clashes with another."""

    def __init__(self, error: PackError) -> None:
        super().__init__("bad_setting", str(error))
        self.lines = error.lines


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except PackError as error:
        raise InvalidPack(error) from None
    except SetupError as error:
        raise Refusal("bad_setting", str(error)) from None


def offered(game: str, operators: Iterable[Pack]) -> list[Pack]:
    """What a host may add without an upload: the operator's packs, and the game's own."""
    pack_format = find_game(game).pack_format
    every = [*operators, *(pack_format.shipped().values() if pack_format else ())]
    return [pack for pack in dict.fromkeys(every) if pack.game == game]


def find(record: TableRecord, pack_id: str, operators: Iterable[Pack]) -> Pack | None:
    if pack_id in record.kept_packs:
        return open_pack(record.kept_packs[pack_id].source)
    return next((pack for pack in offered(record.game, operators) if pack.id == pack_id), None)


def opened(record: TableRecord, pack_ids: Iterable[str]) -> list[Pack]:
    return [open_pack(record.kept_packs[pack_id].source) for pack_id in pack_ids]


def choose(record: TableRecord, pack_ids: Iterable[str], operators: Sequence[Pack]) -> None:
    chosen = []
    for pack_id in dict.fromkeys(pack_ids):
        if (pack := find(record, pack_id, operators)) is None or pack.game != record.game:
            raise Refusal("bad_setting", "that pack is neither at this table nor on offer")
        chosen.append(pack)
    _keep(record, chosen)


def add(record: TableRecord, pack: Pack) -> None:
    """A pack of the same name is taken for an earlier draft, and makes way."""
    if pack.game != record.game:
        raise Refusal("bad_setting", f"this pack is for {pack.game}, not {record.game}")
    others = [other for other in opened(record, record.packs) if other.name != pack.name]
    _keep(record, [*others, pack])


def cards_in(packs: Iterable[Pack]) -> list[Card]:
    return [card for pack in packs for card in format_of(find_game(pack.game)).cards(pack)]


def describe(pack: Pack) -> PackInfo:
    return PackInfo(pack.id, pack.name, format_of(find_game(pack.game)).copies(pack))


def listed(record: TableRecord) -> list[PackInfo]:
    kept = record.kept_packs
    return [PackInfo(one, kept[one].name, kept[one].copies) for one in record.packs]


def _keep(record: TableRecord, packs: Sequence[Pack]) -> None:
    """The last game's packs stay too, for as long as it lies on the table, and other games'."""
    if packs:
        with refusing():
            format_of(find_game(record.game)).check_together(packs)
    users = [record.match, *record.other_setups.values()]
    kept = {one: record.kept_packs[one] for user in users if user for one in user.packs}
    for pack in packs:
        earlier = record.kept_packs.get(pack.id)
        kept[pack.id] = earlier or KeptPack(pack.name, describe(pack).copies, pack.source)
    record.packs, record.kept_packs = [pack.id for pack in packs], kept
