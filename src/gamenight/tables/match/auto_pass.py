"""Standing passes. They follow from public facts and a player's own wish, never from a hand."""

from gamenight.engine import Window
from gamenight.tables.match.match import Match
from gamenight.tables.model.records import AskWhen, PassingRest, Player, TableRecord
from gamenight.tables.protocol.refusals import Refusal


def pass_on_standing_orders(record: TableRecord, match: Match) -> None:
    assert record.match
    while (window := match.window) and not record.match.paused:
        for seat in match.frame.waiting_for:
            player = record.match.players[seat]
            person = record.person(player.person)
            if person and not player.stood_in_for and _passes(seat, player, person.ask, window):
                match.play(seat, window.pass_action)
                break
        else:
            return


def pass_rest(player: Player, seat: int, window: Window | None, passing: bool) -> None:
    """A player who is not yet concerned is asked again if that changes."""
    if not passing:
        player.passing = None
    elif window is None or window.episode is None:
        raise Refusal("stale", "there is no fight to pass for")
    else:
        player.passing = PassingRest(window.episode, seat in window.concerns)


def _passes(seat: int, player: Player, ask: AskWhen, window: Window) -> bool:
    if seat in window.must_ask:
        return False
    concerned = seat in window.concerns
    if player.passing and player.passing.episode == window.episode:
        return player.passing.even_if_concerned or not concerned
    if concerned:
        return False
    if window.episode is None:
        return ask != "always"
    return ask == "concerned" or player.passing_ahead == window.changes
