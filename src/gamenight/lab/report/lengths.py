"""How long games took, as a histogram with an interval on each bar."""

import math
from collections.abc import Sequence

from gamenight.lab.estimates import Spread, interval
from gamenight.lab.report.markup import Html, tag
from gamenight.lab.report.rates import percent

_MOST_BARS = 14
_TOPS = (0.12, 0.16, 0.2, 0.24, 0.32, 0.4, 0.6, 0.8, 1.0)
"""Heights of the chart whose quarters are round."""


def histogram(spreads: Sequence[Spread]) -> Html:
    """The last bar takes in the longest 1% of games, which would otherwise squeeze the rest."""
    played = [spread for spread in spreads if spread.counts]
    shortest = min(min(spread.counts) for spread in played)
    longest = max(max(spread.counts) for spread in played)
    usual = max(spread.percentile(99) for spread in played)
    width = _round_width((usual - shortest + 1) / _MOST_BARS)
    bins = [range(at, at + width) for at in range(shortest // width * width, usual + 1, width)]
    labels = [str(one.start) if width == 1 else f"{one.start}–\u200b{one[-1]}" for one in bins]
    if longest > bins[-1][-1]:
        bins[-1], labels[-1] = range(bins[-1].start, longest + 1), f"{bins[-1].start}+"
    counts = [[(_within(one, spread), spread.counts.total()) for spread in spreads] for one in bins]
    highest = max(interval(*count)[1] for column in counts for count in column if count[1])
    top = next(top for top in _TOPS if top >= highest)
    columns = (
        tag(
            "div.column",
            tag("div.bars", *(_bar(n, *count, top) for n, count in enumerate(column) if count[1])),
            tag("span", label),
        )
        for label, column in zip(labels, counts, strict=True)
    )
    ticks = (tag("span", f"{top * step / 4:.0%}") for step in range(4, -1, -1))
    return tag("div.histogram", tag("div.scale", *ticks), *columns)


def _round_width(least: float) -> int:
    power = 10 ** max(0, math.floor(math.log10(least)))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power >= least))


def _within(lengths: range, spread: Spread) -> int:
    return sum(count for length, count in spread.counts.items() if length in lengths)


def _bar(setting: int, games: int, of: int, top: float) -> Html:
    low, high = interval(games, of)
    figures = f"{percent(games / of)} ({percent(low)}–{percent(high)})"
    return tag(
        f"div.bar.setting-{setting}",
        tag("i.fill", style=f"height:{percent(games / of / top)}"),
        tag("i.whisker", style=f"bottom:{percent(low / top)};height:{percent((high - low) / top)}"),
        title=figures,
        role="img",
        aria_label=figures,
    )
