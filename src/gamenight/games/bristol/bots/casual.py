"""A bot that plays by rules of thumb.

Healthy, it boards a leading cart that looks clean and steers the dice from its own outbreaks.
Plagued, it goes on racing as if it were well, and sends rats and buboes to the clean carts.
"""

from collections.abc import Sequence

from gamenight.engine import Action, Bot, Event
from gamenight.games.bristol import actions as act
from gamenight.games.bristol.bots.outlook import CATCH_CHANCE, Outlook
from gamenight.games.bristol.events import GhostSymptomSeen, Outbreak, SymptomsHeld
from gamenight.games.bristol.moves import action_for
from gamenight.games.bristol.parts import BUBOES, PLAGUE_TOTAL
from gamenight.games.bristol.view import BristolView, PrivateView, PublicView

_CARD_WORTH = 0.02
"""What holding a remedy adds to the chance of winning, and so what using one must beat."""
_NEVER = -1.0


class CasualBot(Bot):
    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._suspicion: dict[int, float] = {}

    def observe(self, events: Sequence[Event]) -> None:
        for position, event in enumerate(events):
            if isinstance(event, Outbreak):
                self._suspect_riders(event, events[position + 1 : position + 2])
            elif isinstance(event, GhostSymptomSeen):
                self._suspicion[event.ghost] = (0.0, 0.15, 0.3, 0.6)[event.symptom - 1]

    def choose(self, view: BristolView, actions: Sequence[Action]) -> Action:
        table, mine = view.public, view.private
        assert mine is not None
        outlook = Outlook(self.seat, table, mine, self._suspicion)
        # The jitter breaks ties, and keeps a table of bots from acting as one.
        return max(
            actions,
            key=lambda action: (
                self._worth(action, table, mine, outlook) + self.random.random() * 0.004
            ),
        )

    def _suspect_riders(self, outbreak: Outbreak, next_events: Sequence[Event]) -> None:
        catch = CATCH_CHANCE
        for event in next_events:
            if self.seat in outbreak.riders and isinstance(event, SymptomsHeld):
                # The worse the cards that came here, the fewer were left for the others.
                catch *= 1.2 if sum(event.symptoms) < PLAGUE_TOTAL - 2 else 0.8
        for rider in outbreak.riders:
            if rider != self.seat:
                self._suspicion[rider] = 1 - (1 - self._suspicion.get(rider, 0)) * (1 - catch)

    def _worth(
        self, action: Action, table: PublicView, mine: PrivateView, outlook: Outlook
    ) -> float:
        """Roughly what the action adds to the chance of winning. Doing nothing is worth 0."""
        match action:
            case act.Reroll(dice) | act.ThrowAgain(dice):
                return outlook.gain_from_throwing(dice)
            case act.UseChicken(_, dice):
                return 1.5 * outlook.gain_from_throwing(dice) - _CARD_WORTH
            case act.UseArsenic(_, dice):
                return self._worth_of_locking(dice, table, outlook)
            case act.DrawRemedy():
                return _CARD_WORTH
            case act.LookAtGhost(ghost, _):
                rides_along = any({ghost, self.seat} <= {*cart.riders} for cart in table.carts)
                is_news = all(seen.ghost != ghost for seen in mine.sightings)
                return self._suspicion.get(ghost, 0) / 4 if rides_along and is_news else _NEVER
            case act.Elbow() | act.Dash() | act.Push():
                return self._worth_of_moving(action, table, outlook)
            case act.UseWhip() if table.announced:
                cost = _CARD_WORTH * (1 + table.options.whip_costs_action)
                return -outlook.gain_from_move(table.announced) - cost
            case act.UsePomander():
                at_risk = sum(mine.symptoms) == PLAGUE_TOTAL - 1 or BUBOES in mine.symptoms
                return _CARD_WORTH if at_risk and not mine.plagued else _NEVER
            case act.KeepSymptoms(symptoms):
                return sum(symptoms) if mine.plagued else -sum(symptoms)
            case act.UseLeeches():
                return _CARD_WORTH if mine.plagued or len(mine.remedies) > 1 else _NEVER
            case act.PlaceSymptom():
                return self._worth_of_placing(action, table, mine, outlook)
        return 0

    def _worth_of_moving(
        self, action: act.Elbow | act.Dash | act.Push, table: PublicView, outlook: Outlook
    ) -> float:
        move = next(move for move in table.moves if action_for(move, action.emerald) == action)
        worth = outlook.gain_from_move(move)
        if move.kind == "elbow":
            # The front seat cannot be pushed, and is the way to the cart ahead.
            worth += 1.5 * _CARD_WORTH
        return worth - _CARD_WORTH if action.emerald else worth

    def _worth_of_locking(self, dice: Sequence[int], table: PublicView, outlook: Outlook) -> float:
        """Locking keeps good dice from those who have yet to play."""
        yet_to_play = len(table.order) - 1 - table.order.index(self.seat)
        return -outlook.gain_from_throwing(dice) * min(1, yet_to_play / 3) - 2 * _CARD_WORTH

    def _worth_of_placing(
        self, action: act.PlaceSymptom, table: PublicView, mine: PrivateView, outlook: Outlook
    ) -> float:
        """Mild symptoms thin its own cart's pool; bad ones go to the cleanest rival."""
        riders = next(cart.riders for cart in table.carts if cart.colour is action.cart)
        harm = action.symptom - 2.4
        if self.seat in riders:
            return 0 if mine.plagued else -harm
        return harm * outlook.looks_clean(riders) * bool(riders)
