"""A run as CSV, a row to a game."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gamenight.lab.plan import Outcome, Plan


@contextmanager
def open_sheet(path: Path, plans: Sequence[Plan]) -> Iterator[Callable[[Sequence[Outcome]], None]]:
    """Gives the function that writes one seed's rows: one for each plan."""
    plan, compares = plans[0], len(plans) > 1
    names = [_as_text(name) for name in plan.entrants]
    seats = range(plan.players)
    # Excel needs a byte-order mark to read UTF-8; other readers are better off without one.
    encoding = "utf-8" if all(name.isascii() for name in names) else "utf-8-sig"
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file)
        by_seat = [f"{column}_{seat}" for column in ("bot", "won") for seat in seats]
        writer.writerow(["seed", "finished", "decisions", *by_seat] + ["compared"] * compares)

        def write(outcomes: Sequence[Outcome]) -> None:
            for setting, outcome in enumerate(outcomes):
                bots = [names[entrant] for entrant in outcome.seating]
                won = [int(seat in outcome.winners) for seat in seats]
                row = [outcome.seed, int(outcome.finished), outcome.decisions, *bots, *won]
                writer.writerow(row + [setting] * compares)

        yield write


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
