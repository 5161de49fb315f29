"""The `--database` flag, which `serve` and `backup` share."""

from typing import Annotated

from typer import Option

Database = Annotated[
    str | None,
    Option(
        envvar="GAMENIGHT_DATABASE",
        metavar="PATH_OR_URL",
        help="A SQLite file, or postgresql://...  [default: a file in your data folder]",
    ),
]


def choose_database(given: str | None) -> str:
    from platformdirs import user_data_path

    return given or str(user_data_path("gamenight", appauthor=False) / "gamenight.sqlite3")
