"""Tables that end with Ann's next turn, whatever she does that leaves the race alone."""

from tests.games.bristol.scenario import ALL_DICE, CALM, apples, pawn, plagued, rats, scenario

RED_OUTBREAK = apples("white", 2) + rats("red", 2) + apples("purple", 2)


def last_turn(seating, spaces=(15, 1, 0), **setup):
    table = scenario(seating, spaces=spaces, locked=ALL_DICE, **setup)
    table.play_to("ann")
    return table


def gates_about_to_close():
    table = scenario("bo cy | | di ann", rules="publisher", spaces=(15, 1, 0), cy=plagued())
    table.finish_round()
    table.play_to("ann")
    return table


ENDINGS = {
    "escape": (
        lambda: last_turn("bo cy | di | ann"),
        "The first cart out with everyone healthy wins for the players aboard.",
    ),
    "sick ghost": (
        lambda: last_turn("ann ghost1 | ghost2 | ghost3", ghost1=plagued()),
        "No cart escaped and no player caught the plague, so nobody wins.",
    ),
    "ghosts": (
        lambda: last_turn("ghost1 ghost2 | ann | ghost3"),
        "The first healthy cart out held only ghosts, so every player loses.",
    ),
    "gates": (
        gates_about_to_close,
        "No cart escaped, so the players who caught the plague win.",
    ),
    "plague does not win": (
        lambda: last_turn(
            "bo cy | di ann |", (15, 14, 0), cy=plagued(), ann=plagued(), plagued_win=False
        ),
        "No cart escaped, and under this table’s rules nobody wins then.",
    ),
}
"""How to stage each, and the reason that it is given."""


def ghost_dealt_the_plague_twice():
    """In rounds 1 and 2. Round 3 is the last."""
    table = scenario(
        "ann | ghost1 | ghost2 ghost3",
        ghost1=pawn(4, 4),
        symptom_deck=[4, 4],
        dice=RED_OUTBREAK,
        spaces=(10, 1, 0),
        locked=ALL_DICE,
    )
    for dice in (RED_OUTBREAK, CALM):
        table.load_dice(dice)
        table.ann.looks_at(table.ghost1, 0)
        table.state.locked = list(ALL_DICE)
    return table


def ann_about_to_catch_it(**setup):
    """Her reroll of the first two dice ends round 1, whose outbreak deals her the plague.

    The ghosts find no die to roll: the free ones are of their own cart.
    """
    setup = {"ann": pawn(2, 3), "symptom_deck": [4], "seed": 1, **setup}
    table = scenario("bo ghost1 ghost2 | ann |", dice=RED_OUTBREAK, locked=(2, 3, 4, 5), **setup)
    table.bo.idles()
    table.load_dice(table.dice[:2] + apples("white", 6))
    return table
