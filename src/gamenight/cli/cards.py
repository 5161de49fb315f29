"""`gamenight cards`: every card of a game."""

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

from gamenight.cli.arguments import AsJson, GameName, Language, Packs, choose_language, choose_packs
from gamenight.cli.terminal import open_console, plain, print_json
from gamenight.engine import to_data
from gamenight.games import Card, find_game
from gamenight.words import Words

if TYPE_CHECKING:
    from rich.table import Table


def cards(
    game: GameName, as_json: AsJson = False, lang: Language = None, packs: Packs = None
) -> None:
    """List a game's cards."""
    definition, language = find_game(game), choose_language(lang)
    definition = definition.with_packs(choose_packs(definition, packs, language))
    if as_json:
        print_json(to_data(list(definition.cards)))
        return
    words, console = definition.words(language), open_console()
    copies = sum(card.copies for card in definition.cards)
    title = words.say("game-title")
    heading = words.say(
        "terminal-cards", title=title, distinct=len(definition.cards), copies=copies
    )
    console.print(plain(heading, "bold"), card_table(definition.cards, words))


def card_table(listed: Iterable[Card], words: Words) -> "Table":
    """A rule parts one kind of card from the next."""
    from rich import box
    from rich.table import Table

    from gamenight.cli.wrapping import Prose

    table = Table(box=box.HORIZONTALS, show_edge=False, pad_edge=False)
    table.add_column(plain(words.say("terminal-card-name")), max_width=28)
    table.add_column(plain(words.say("terminal-card-copies")), justify="right", no_wrap=True)
    table.add_column(plain(words.say("terminal-card-text")))
    for _, alike in groupby(listed, lambda card: (card.deck, card.kind)):
        for card in alike:
            name, text = card.name[words.language], card.text[words.language]
            table.add_row(plain(name, "bold"), plain(str(card.copies)), Prose(plain(text)))
        table.add_section()
    return table
