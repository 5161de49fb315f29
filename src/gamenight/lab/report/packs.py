"""The part of a report that a pack's author reads first: which of their cards are too strong."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gamenight.games import find_game
from gamenight.lab.findings import Findings
from gamenight.lab.report.markup import Html, tag
from gamenight.lab.report.rates import RateChart
from gamenight.words import Words


def pack_sections(settings: Sequence[Findings], words: Words) -> Iterator[Html]:
    """From a chart of cards that chance deals out, the rows of each pack, against its average."""
    plan = settings[0].plan
    definition = find_game(plan.game)
    if not (definition.pack_format and definition.recorder):
        return
    for number, pack in enumerate(plan.packs, 1):
        own = {card.id for card in definition.pack_format.cards(pack)}
        for chart in (chart for chart in definition.recorder.charts if chart.is_random):
            ranked = RateChart(chart, settings, words.card, words).rows
            if not (rows := tuple(row for row in ranked if row in own)):
                continue
            drawn = RateChart(replace(chart, rows=rows), settings, words.card, words)
            strong = [words.card(row) for row in drawn.rows_above_average()]
            verdict = words.say("report-pack-strong", cards=words.join(strong), count=len(strong))
            yield tag(
                "section",
                tag("h2", words.say("report-pack", name=pack.name[words.language])),
                tag("p.note", words.say("report-pack-note")),
                tag(f"p.verdict.{'found' if strong else ''}", verdict),
                drawn.table(drawn.rows),
                id=f"pack-{number}",
            )
