"""What a simulation found, for programs and for people."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table

from gamenight.cli.terminal import open_console, plain, print_json
from gamenight.lab import Plan, Tally
from gamenight.lab.estimates import interval
from gamenight.words import Words


def print_results(
    plans: Sequence[Plan], seed: int, asked: int, tallies: Sequence[Tally], words: Words | None
) -> None:
    """Without `words`, as JSON."""
    settings = [(plan, seed, asked, tally) for plan, tally in zip(plans, tallies, strict=True)]
    if words is None:
        first, *others = (results_as_data(*setting) for setting in settings)
        print_json(first | {"compared": others[0]} if others else first)
        return
    console = open_console()
    for number, setting in enumerate(settings):
        console.line(2 if number else 0)
        console.print(results_in_words(*setting, words))


def results_as_data(plan: Plan, seed: int, asked: int, tally: Tally) -> dict[str, object]:
    return {
        "game": plan.game,
        "players": plan.players,
        "rules": plan.rules,
        "options": plan.options,
        "bots": plan.entrants,
        "seed": seed,
        "decision_limit": plan.decision_limit,
        "interrupted": tally.games < asked,
        "games": tally.games,
        "finished": tally.finished,
        "no_winner": tally.no_winner,
        "decisions": tally.decisions,
        "wins": tally.wins,
        "wins_by_seat": tally.wins_by_seat,
    }


def results_in_words(plan: Plan, seed: int, asked: int, tally: Tally, words: Words) -> Group:
    title = words.say("game-title")
    heading = words.say(
        "terminal-run", title=title, players=plan.players, rules=plan.setting, seed=str(seed)
    )
    parts: list[RenderableType] = [plain(heading, "bold")]
    if tally.games < asked:
        stopped = words.say("terminal-interrupted", games=tally.games, asked=asked)
        parts.append(plain(stopped, "yellow"))
    if not tally.games:
        return Group(*parts)
    totals = words.say(
        "terminal-totals",
        games=tally.games,
        finished=tally.finished,
        unwon=tally.no_winner,
        length=round(tally.decisions / tally.games),
    )
    parts.append(plain(totals))
    if unfinished := tally.games - tally.finished:
        cut = words.say("terminal-unfinished", games=unfinished, limit=plan.decision_limit)
        parts.append(plain(cut, "yellow"))
    by_bot = zip(plan.entrants, tally.wins, strict=True)
    by_seat = ((str(seat), wins) for seat, wins in enumerate(tally.wins_by_seat))
    parts += ["", _wins("terminal-bot", by_bot, tally.games, words)]
    parts += ["", _wins("terminal-seat", by_seat, tally.games, words)]
    return Group(*parts)


def _wins(heading: str, rows: Iterable[tuple[str, int]], games: int, words: Words) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(plain(words.say(heading)), min_width=6)
    for column in ("terminal-wins", "terminal-rate", "terminal-interval"):
        table.add_column(plain(words.say(column)), justify="right", no_wrap=True)
    for name, wins in rows:
        low, high = interval(wins, games)
        table.add_row(plain(name), f"{wins:,}", f"{wins / games:.1%}", f"{low:.1%} – {high:5.1%}")
    return table
