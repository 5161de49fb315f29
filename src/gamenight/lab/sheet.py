"""A run as CSV, a row to a game."""

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gamenight.lab.plan import Outcome, Plan


@contextmanager
def open_sheet(path: Path, plan: Plan) -> Iterator[Callable[[Outcome], None]]:
    """Gives the function that writes a game's row."""
    names = [_as_text(name) for name in plan.entrants]
    seats = range(plan.players)
    # Excel needs a byte-order mark to read UTF-8; other readers are better off without one.
    encoding = "utf-8" if all(name.isascii() for name in names) else "utf-8-sig"
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file)
        by_seat = [f"{column}_{seat}" for column in ("bot", "won") for seat in seats]
        writer.writerow(["seed", "finished", "decisions", *by_seat])

        def write(outcome: Outcome) -> None:
            bots = [names[entrant] for entrant in outcome.seating]
            won = [int(seat in outcome.winners) for seat in seats]
            writer.writerow([outcome.seed, int(outcome.finished), outcome.decisions, *bots, *won])

        yield write


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
