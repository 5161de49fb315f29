"""`gamenight backup`: a copy of the database, made while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.arguments import Language, choose_language
from gamenight.cli.database import Database, choose_database
from gamenight.cli.mistakes import Mistake
from gamenight.cli.terminal import open_console, plain
from gamenight.words import Words


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    database: Database = None,
    lang: Language = None,
) -> None:
    """Copy every table and game to a file. The server may be running."""
    from gamenight.storage import UnusableDatabase, back_up

    words = Words(choose_language(lang))
    try:
        back_up(choose_database(database), file)
    except UnusableDatabase as error:
        raise Mistake(str(error)) from None
    open_console().print(plain(words.say("backup-done", file=str(file))), soft_wrap=True)
