"""`gamenight backup`: a copy of the database, made while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.arguments import Language, choose_language
from gamenight.cli.database import Database, choose_database
from gamenight.cli.errors import Mistake
from gamenight.cli.terminal import open_console, plain
from gamenight.words import Words


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    database: Database = None,
    lang: Language = None,
) -> None:
    """Copy every table and game to a file. The server may be running."""
    from gamenight.storage import UnusableDatabase, back_up, is_postgres

    words, source = Words(choose_language(lang)), choose_database(database)
    try:
        back_up(source, file)
    except UnusableDatabase as error:
        raise Mistake(str(error)) from None
    done = words.say("backup-dumped" if is_postgres(source) else "backup-done", file=str(file))
    open_console().print(plain(done), soft_wrap=True)
