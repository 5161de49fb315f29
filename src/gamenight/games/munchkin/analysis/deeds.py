"""What each player did in a finished game of Munchkin."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from gamenight.engine import Event, Game
from gamenight.games.deeds import Counts, Deeds, Honour, each_with, each_without, records
from gamenight.games.munchkin.model import events as ev
from gamenight.games.munchkin.model.views import PublicView

_RECORDS = {
    "curser": 2,
    "slayer": 2,
    "corpse": 1,
    "meddler": 2,
    "cursed": 2,
    "helper": 2,
    "runner": 2,
    "caught": 2,
    "faller": 2,
    "seller": 1000,
    "donor": 2,
    "troublemaker": 2,
    "looter": 2,
}
"""The least that is worth a title."""


def tell_deeds(events: Sequence[Event], game: Game) -> Deeds:
    end: PublicView = game.view(None).public
    players, curses, counts = game.players, _curses(events), _count(events)
    counts["curser"].update(by for by, _ in curses)
    counts["meddler"].update(_meddlers(events))
    levels = {seat: player.level for seat, player in enumerate(end.players)}
    last_step = end.options.winning_level - 1
    notable = [
        honour
        for title, least in _RECORDS.items()
        for honour in records(title, counts[title], players, least)
    ]
    notable += (
        Honour(seat, "so_close", level)
        for seat, level in levels.items()
        if level == last_step and seat not in game.winners
    )
    ordinary = [
        *each_without("pacifist", counts["slayer"], players),
        *each_without("uncursed", counts["cursed"], players),
        *each_without("uncaught", counts["caught"], players),
        *each_without("loner", counts["helper"], players),
        *each_with("hunter", counts["slayer"]),
        *each_with("kicker", counts["kicker"]),
        *each_without("keeper", counts["seller"], players),
        *each_without("survivor", counts["corpse"], players),
        *each_with("tourist", levels),
    ]
    return Deeds(notable, ordinary, curses)


def _count(events: Sequence[Event]) -> Counts:
    counts: Counts = defaultdict(Counter)
    for event in events:
        match event:
            case ev.FightWon():
                counts["slayer"].update(dict.fromkeys(event.seats, len(event.killed)))
            case ev.ClaimPaid():
                counts["slayer"][event.seat] += len(event.killed)
            case ev.Died():
                counts["corpse"][event.seat] += 1
            case ev.CurseStruck():
                counts["cursed"][event.seat] += 1
            case ev.HelperJoined():
                counts["helper"][event.seat] += 1
            case ev.Escaped():
                counts["runner"][event.seat] += 1
            case ev.Caught():
                counts["caught"][event.seat] += 1
            case ev.LevelChanged(up=False):
                counts["faller"][event.seat] += event.steps
            case ev.ItemsSold():
                counts["seller"][event.seat] += event.gold
            case ev.HandCardsPassed(charity=True):
                counts["donor"][event.seat] += event.count
            case ev.TroubleSought():
                counts["troublemaker"][event.seat] += 1
            case ev.RoomLooted():
                counts["looter"][event.seat] += 1
            case ev.DoorOpened():
                counts["kicker"][event.seat] += 1
    return counts


def _curses(events: Sequence[Event]) -> list[tuple[int, int]]:
    """Who played each curse that struck another player, and whom it struck."""
    struck = []
    # By victim and card. A curse played in answer to another strikes first. One from behind a
    # door counts as its victim's own.
    senders = defaultdict[tuple[int, str], list[int]](list)
    for event in events:
        match event:
            case ev.CardPlayed(target=int(victim)):
                senders[victim, event.card].append(event.seat)
            case ev.DoorOpened():
                senders[event.seat, event.card].append(event.seat)
            case ev.CurseStruck() | ev.CurseBlocked() if senders[event.seat, event.card]:
                sender = senders[event.seat, event.card].pop()
                if isinstance(event, ev.CurseStruck) and sender != event.seat:
                    struck.append((sender, event.seat))
    return struck


def _meddlers(events: Sequence[Event]) -> list[int]:
    """Who played each card that came from outside a fight while it went on."""
    meddlers, fighters = [], set[int]()
    for event in events:
        match event:
            case ev.FightBegan() | ev.HelperJoined():
                fighters.add(event.seat)
            case ev.HelperLeft():
                fighters.discard(event.seat)
            case ev.FightHandedOver():
                fighters = {event.target}
            case ev.FightEnded():
                fighters = set()
            case ev.CardPlayed() if fighters and event.seat not in fighters:
                meddlers.append(event.seat)
    return meddlers
