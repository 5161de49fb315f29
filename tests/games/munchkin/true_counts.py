"""The facts behind Munchkin's honours, counted another way: from the state, where it has them."""

from collections import Counter, defaultdict

import gamenight
from gamenight.games.munchkin.model.actions import JoinFight, Play
from gamenight.games.munchkin.model.steps import Cursing

EACH_TIME = {
    "died": "corpse",
    "curse_struck": "cursed",
    "helper_joined": "helper",
    "escaped": "runner",
    "caught": "caught",
    "trouble_sought": "troublemaker",
    "room_looted": "looter",
    "door_opened": "kicker",
}
NEVER = {
    "pacifist": "slayer",
    "uncursed": "cursed",
    "uncaught": "caught",
    "loner": "helper",
    "keeper": "seller",
    "survivor": "corpse",
}


class TrueCounts:
    def __init__(self, game):
        self.game, self.counts, self.attacks = game, defaultdict(Counter), []
        self._levels = [player.level for player in game._state.players]

    def apply(self, seat, action):
        state = self.game._state
        outside = state.fight and not state.is_fighting(seat)
        waiting = [step for step in state.steps if isinstance(step, Cursing)]
        events = self.game.apply(seat, action)
        left = {
            id(step) for step in state.steps if isinstance(step, Cursing) and step.by is not None
        }
        is_curse = isinstance(action, Play) and state.cards[action.card].kind == "curse"
        if is_curse and left <= {*map(id, waiting)}:  # Nobody could answer it.
            waiting.append(Cursing(action.target, action.card, by=seat))
        for step in waiting:
            if id(step) not in left and not step.cancelled and step.by not in (None, step.seat):
                self.attacks.append((step.by, step.seat))
        first = gamenight.to_data(events[:1])
        is_played = (
            isinstance(action, Play | JoinFight) or action.__struct_config__.tag == "confirm"
        )
        if outside and is_played and first and first[0]["type"] == "card_played":
            self.counts["meddler"][seat] += 1
        return events

    def finish(self, events):
        counts = self.counts
        counts["curser"].update(by for by, _ in self.attacks)
        for event in gamenight.to_data(events):
            kind, seat = event["type"], event.get("seat")
            if kind in EACH_TIME:
                counts[EACH_TIME[kind]][seat] += 1
            for killer in event.get("seats", [seat]) if "killed" in event else ():
                counts["slayer"][killer] += len(event["killed"])
            if kind == "level_changed":
                counts["faller"][seat] += max(0, self._levels[seat] - event["level"])
                self._levels[seat] = event["level"]
            counts["seller"][seat] += event.get("gold", 0)
            counts["donor"][seat] += event["count"] if event.get("charity") else 0
        counts["hunter"], counts["tourist"] = counts["slayer"], dict(enumerate(self._levels))

    def holds(self, honour):
        if honour.title in NEVER:
            return self.counts[NEVER[honour.title]][honour.seat] == 0
        if honour.title == "so_close":
            goal = self.game._state.options.winning_level
            is_close = honour.count == self._levels[honour.seat] == goal - 1
            return is_close and honour.seat not in self.game.winners
        return honour.count == self.counts[honour.title][honour.seat] > 0
