"""When a bot quips. It goes by public events and its own dice, so no hand is given away."""

from random import Random

from gamenight.engine import Event
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model.remarks import Quip, QuipLine
from gamenight.games.munchkin.model.views import MunchkinView

QUIET_TURNS = 6
"""After it has spoken."""
_TAKEN_UP: dict[QuipLine, float] = {
    "too_easy": 0.1, "good_luck": 0.15, "nothing_personal": 0.6, "revenge": 0.6,
    "help": 0.3, "mercy": 0.5, "pay_more": 0.5, "stop_them": 0.4,
    "thanks": 0.3, "ouch": 0.25, "retreat": 0.25, "well_played": 0.5,
}  # fmt: skip
"""How often each cue is answered."""
_LARGE_MARGIN = 6


class TableTalk:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._news: list[Event] = []
        self._turn = 0
        self._quiet_until = 0

    def hear(self, event: Event) -> None:
        if isinstance(event, ev.TurnBegan):
            self._turn, self._news = event.turn, []
        elif isinstance(event, Quip):
            pause = QUIET_TURNS if event.speaker == self._seat else 1
            self._quiet_until = max(self._quiet_until, self._turn + pause)
        elif isinstance(event, _CUES):
            self._news = [*self._news[-2:], event]

    def speak(self, view: MunchkinView, random: Random) -> Quip | None:
        news, self._news = self._news, []
        for event in reversed(news) if self._turn >= self._quiet_until else ():
            if (line := self._line(event, view)) and random.random() < _TAKEN_UP[line]:
                return Quip(self._seat, line)
        return None

    def _line(self, event: Event, view: MunchkinView) -> QuipLine | None:
        me, fight = self._seat, view.public.fight
        match event:
            case ev.CardPlayed(seat, _, target, _, side) if side == "monsters" or target == me:
                if seat == me:
                    return "nothing_personal" if side else None
                is_victim = bool(fight and fight.fighter == me) if side else not fight
                return "revenge" if is_victim else None
            case ev.CurseStruck(seat) | ev.Caught(seat) if seat == me:
                return "ouch"
            case ev.WinAnnounced(seats):
                return "mercy" if me in seats else "stop_them"
            case ev.GameEnded(winners) if me not in winners:
                return "well_played"
        if fight is None:
            return None
        is_mine = fight.fighter == me
        match event:
            case ev.Declared(_, "win") if fight.would_win:
                return "mercy" if me in fight.would_win else "stop_them"
            case ev.Declared(_, "win") if (
                is_mine and fight.players >= fight.monsters + _LARGE_MARGIN
            ):
                return "too_easy"
            case ev.Declared(_, "run") if not fight.winning and fight.helper != me:
                return "retreat" if is_mine else "good_luck"
            case ev.OfferMade(offer) if (offer.kind, offer.seat) == ("help", me):
                return "help" if is_mine else None if fight.declared else "pay_more"
            case ev.HelperJoined(_, deal) if is_mine and not deal.forced:
                return "thanks"
        return None


_CUES = (
    ev.CardPlayed, ev.CurseStruck, ev.Caught, ev.WinAnnounced, ev.GameEnded,
    ev.Declared, ev.OfferMade, ev.HelperJoined,
)  # fmt: skip
