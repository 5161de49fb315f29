"""`gamenight simulate`: many games between bots."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.cli.arguments import (
    AsJson,
    GameName,
    Language,
    Options,
    RuleSet,
    Seed,
    choose_language,
    read_options,
)
from gamenight.cli.mistakes import INTERRUPTED, Mistake
from gamenight.cli.terminal import open_console, print_json
from gamenight.engine.rules import DEFAULT_RULE_SET
from gamenight.games import find_box
from gamenight.games.box import DEFAULT_BOT

if TYPE_CHECKING:
    from gamenight.lab import Outcome, Plan

_BOTS_HELP = "One for all, or one for each player: a level, or module:Class for your own."
_JOBS_HELP = "Processes to play in. Else one for each core."


def simulate(
    game: GameName,
    players: Annotated[int, typer.Option(metavar="N", help="Seats at the table.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games to play.")],
    seed: Seed = None,
    bots: Annotated[str, typer.Option(metavar="A,B,...", help=_BOTS_HELP)] = DEFAULT_BOT,
    rules: RuleSet = DEFAULT_RULE_SET,
    options: Options = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, max=256, help=_JOBS_HELP)] = None,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row per game.")] = None,
    lang: Language = None,
) -> None:
    """Play many games between bots, and count who wins."""
    from gamenight.cli.results import results_as_data, results_in_words
    from gamenight.lab import BotError, Plan, Tally, outcomes
    from gamenight.lab.seeds import fresh_seed
    from gamenight.lab.workers import usable_cores

    box, language = find_box(game), choose_language(lang)
    seed = fresh_seed() if seed is None else seed
    names = tuple(name.strip() for name in bots.split(","))
    # What a bot prints must not land among the results.
    with redirect_stdout(sys.stderr):
        plan = Plan(game, players, names, rules, read_options(box, rules, options))
        tally = Tally(players)
        run = outcomes(plan, seed, games, jobs or usable_cores())
        try:
            with _sheet(csv, plan) as write_row, _progress(games) as advance, closing(run):
                for outcome in run:
                    with _ctrl_c_held():
                        tally.add(outcome)
                        write_row(outcome)
                        advance()
        except KeyboardInterrupt:
            pass
        except BotError as error:
            again = f"To repeat that game, run this with --seed {error.seed} --games 1"
            raise Mistake(f"{error}\n{again}") from None
    if as_json:
        print_json(results_as_data(plan, seed, games, tally))
    else:
        open_console().print(results_in_words(plan, seed, games, tally, box.words(language)))
    if tally.games < games:
        raise typer.Exit(INTERRUPTED)


@contextmanager
def _sheet(path: Path | None, plan: "Plan") -> Iterator[Callable[["Outcome"], None]]:
    from gamenight.lab.sheet import open_sheet

    if path is None:
        yield lambda outcome: None
        return

    def write_row(outcome: "Outcome") -> None:
        with _writing(path):
            write(outcome)

    stack = ExitStack()
    with _writing(path):
        write = stack.enter_context(open_sheet(path, plan))
    try:
        yield write_row
    finally:
        with _writing(path):
            stack.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Mistake(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=open_console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=games)
        yield lambda: progress.advance(task)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Lets a game be counted whole, in the totals and the sheet alike, before Ctrl-C acts."""
    pressed: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)
