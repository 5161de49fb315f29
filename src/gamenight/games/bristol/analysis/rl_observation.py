"""A seat's view as a row of numbers. `pawns` begins with the observer's own."""

from functools import lru_cache
from itertools import product, zip_longest
from typing import get_args

from gamenight.games.bristol.model import components
from gamenight.games.bristol.model import views as vw
from gamenight.games.bristol.model.components import REMEDIES_ON, SYMPTOM_COPIES, Colour, Die
from gamenight.games.bristol.model.state import Move
from gamenight.games.rl_encoding import Features, Parts, numbered, part, places_of

SYMPTOMS = places_of(SYMPTOM_COPIES)
_COLOURS = tuple(Colour)
_CART_NAMES = {colour: f"cart_{colour}" for colour in Colour}
_REMEDIES = places_of(REMEDIES_ON)
_MOST_USES = 5


def usual_parts(view: vw.BristolView, pawns: tuple[int, ...]) -> Parts:
    assert view.private
    table = view.public
    yield "round", _round(table.phase, table.round, table.last_round, table.throws_left)
    yield "round", _decks(table.symptom_deck, table.remedy_deck)
    dice, dice_by_colour = _dice(table.dice, table.locked)
    yield "dice", dice
    carts, seats, track = {}, {}, table.options.track_length
    for rank, cart in enumerate(table.carts + table.departed):
        in_town = rank < len(table.carts)
        riders = len(cart.riders)
        carts[cart.colour] = _cart(rank if in_town else None, cart.space, track, riders, cart.pile)
        for place, rider in enumerate(cart.riders if in_town else ()):
            seats[rider] = _seat(cart.colour, place)
    for colour, name in _CART_NAMES.items():
        yield name, carts[colour] + dice_by_colour[colour]
    for name, pawn in zip(numbered("pawn", len(pawns)), pawns, strict=True):
        turn = table.order.index(pawn) + 1 if pawn in table.order else None
        moment = table.turn == pawn, pawn in view.waiting_for, pawn in view.winners
        seat = seats.get(pawn) or _seat(None, None)
        yield name, seat + _pawn(turn, len(pawns), table.pawns[pawn], moment)
    yield "announced", _move(table.announced, pawns)
    yield "own", _secrets(view.private, pawns[table.players :])


def party_parts(view: vw.BristolView, pawns: tuple[int, ...]) -> Parts:
    assert view.private
    table, own = view.public, view.private
    yield "step", _step(table.step)
    for number, pawn in enumerate(pawns):
        accused = sum(one.pawn == pawn for one in table.accusations)
        found = tuple(one.symptom for one in own.findings if one.rider == pawn)
        yield f"character_{number}", _character(table.pawns[pawn], accused, table.players, found)
    yield "own_power", _own_power(own.drawn_remedies, own.deck_top[:2])


@lru_cache(maxsize=256)
def _dice(dice: tuple[Die, ...], locked: tuple[int, ...]) -> tuple[bytes, dict[Colour, bytes]]:
    """Each die, and how many show each cart's colour and its rat."""
    each = [_die(die, at in locked) for at, die in zip_longest(components.POSITIONS, dice)]
    colours = [die.colour for die in dice]
    return b"".join(each), {
        colour: _cart_dice(colours.count(colour), dice.count(rat))
        for colour, rat in components.RATS.items()
    }


@part
def _round(features: Features, phase: vw.Phase, now: int, last: int | None, throws: int) -> None:
    features.one_of(phase, get_args(vw.Phase))
    features.number(now, 40)
    features.flags(last is not None, last == now)
    features.number(throws, 3)


@part
def _decks(features: Features, *decks: vw.DeckView) -> None:
    for deck in decks:
        features.numbers((deck.cards, deck.discards), len(components.SYMPTOM_CARDS))


@part
def _die(features: Features, face: Die | None, is_locked: bool) -> None:
    features.one_of(face, components.FACES)
    features.flags(is_locked)


@part
def _cart(
    features: Features, rank: int | None, space: int, track: int, riders: int, pile: int
) -> None:
    features.one_of(rank, range(len(_COLOURS)))
    features.number(space, track)
    features.number(riders, components.CART_SEATS)
    features.number(pile, 6)


@part
def _cart_dice(features: Features, dice: int, rats: int) -> None:
    features.numbers((dice, rats), components.DICE)


@part
def _seat(features: Features, cart: Colour | None, place: int | None) -> None:
    features.one_of(cart, _COLOURS)
    features.one_of(place, range(components.CART_SEATS))


@part
def _pawn(
    features: Features, turn: int | None, turns: int, pawn: vw.PawnView, moment: tuple[bool, ...]
) -> None:
    features.number(turn, turns)
    features.number(pawn.remedies, components.MOST_REMEDIES)
    features.one_of(pawn.plagued, (False, True))
    features.flags(pawn.owes_action, pawn.is_out, *moment)


@part
def _move(features: Features, move: Move | None, pawns: tuple[int, ...]) -> None:
    features.one_of(move and move.kind, ("elbow", "dash", "push"))
    features.one_of(move and move.cart, _COLOURS)
    for pawn in (move.pawn, move.rider, move.swapped) if move else (None, None, None):
        features.one_of(pawn, pawns)


@part
def _secrets(features: Features, own: vw.PrivateView, ghosts: tuple[int, ...]) -> None:
    features.counts(own.symptoms, SYMPTOMS, 2)
    features.flags(own.plagued)
    features.counts(own.remedies, _REMEDIES, 2)
    features.counts(own.drawn, SYMPTOMS, 2)
    seen = {(sighting.ghost, sighting.slot): sighting.symptom for sighting in own.sightings}
    for place in product(ghosts, (0, 1)):
        features.one_of(seen.get(place), tuple(SYMPTOMS))


@part
def _step(features: Features, step: vw.StepName | None) -> None:
    features.one_of(step, get_args(vw.StepName))


@part
def _character(
    features: Features, pawn: vw.PawnView, accused: int, players: int, found: tuple[int, ...]
) -> None:
    features.one_of(pawn.character, components.CHARACTERS)
    features.number(pawn.power_uses_left, _MOST_USES)
    features.number(accused, players)
    features.counts(found, SYMPTOMS)


@part
def _own_power(features: Features, remedies: tuple[str, ...], deck_top: tuple[int, ...]) -> None:
    features.counts(remedies, _REMEDIES, 2)
    for _, symptom in zip_longest((0, 1), deck_top):
        features.one_of(symptom, tuple(SYMPTOMS))
