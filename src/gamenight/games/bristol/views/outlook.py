"""What the dice mean for each cart, were the round to end now."""

from gamenight.games.bristol.model.components import DICE
from gamenight.games.bristol.model.state import Cart, ChickenThrows, State
from gamenight.games.bristol.model.views import CartOutlook
from gamenight.games.bristol.rules.outbreak import has_outbreak
from gamenight.games.bristol.rules.race import is_at_gate, steps_for

_DICE_IN_A_REROLL = 2


def outlooks(state: State) -> list[CartOutlook | None]:
    """For each cart in town, leader first."""
    if state.ending:
        return [None] * len(state.carts)
    return [_outlook(state, cart) for cart in state.carts]


def _outlook(state: State, cart: Cart) -> CartOutlook:
    steps = steps_for(cart.colour, state.dice)
    is_near = is_at_gate(cart.space + DICE, state.options)
    return CartOutlook(
        steps=steps,
        outbreak=has_outbreak(cart.colour, state.dice),
        leaves=is_at_gate(cart.space + steps, state.options),
        could_leave=is_near and is_at_gate(cart.space + _most_steps(state, cart), state.options),
    )


def _most_steps(state: State, cart: Cart) -> int:
    """If every throw that is left in this round went the cart's way."""
    to_gain = sum(state.dice[die].colour is not cart.colour for die in state.free_dice())
    return steps_for(cart.colour, state.dice) + min(to_gain, _dice_yet_to_throw(state))


def _dice_yet_to_throw(state: State) -> int:
    """From public facts alone: any remedy card may be a chicken."""
    count, turn = 0, state.turn
    if isinstance(state.step, ChickenThrows):
        count = len(state.step.dice)
    elif turn and not turn.has_acted:
        count = _DICE_IN_A_REROLL
    elif turn and state.pawns[turn.pawn].remedies:
        count = len(turn.rerolled)
    for number in state.order[state.turns_begun :]:
        pawn = state.pawns[number]
        if not pawn.is_out and not pawn.owes_action:
            count += 1 if state.is_ghost(number) else _DICE_IN_A_REROLL
    return count
