"""The `gamenight` command. Each subcommand has a module, and imports what is heavy when it runs."""

import typer

from gamenight.cli import backup, cards, pack, play, replay, serve, simulate
from gamenight.cli.mistakes import mistakes_reported

app = typer.Typer(
    name="gamenight",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(cards.cards)
app.command()(replay.replay)
app.command()(backup.backup)
app.add_typer(pack.app, name="pack")


@app.callback()
def _gamenight() -> None:
    """Tabletop games with every rule enforced: in the browser, in the terminal, or among bots."""


def main() -> None:
    with mistakes_reported():
        app(prog_name="gamenight")
