"""What a player is, and which modifiers are in force for them."""

from gamenight.games.munchkin.cards.card_set import ModifierT
from gamenight.games.munchkin.cards.effects import Traits
from gamenight.games.munchkin.cards.modifiers import Modifier, SecondRole
from gamenight.games.munchkin.model.snapshots import HasConstants, PlayerLike

HUMAN = "human"


def roles_of(state: HasConstants, player: PlayerLike, kind: str) -> list[str]:
    cards = state.cards
    return [role for role in player.roles if cards[role].kind == kind]


def mix_of(state: HasConstants, player: PlayerLike, kind: str) -> str | None:
    """The card that allows the player a second race, or a second class."""
    mixes = state.cards.having(SecondRole)
    for role in player.roles:
        if role in mixes and mixes[role][0].kind == kind:
            return role
    return None


def roles_in_the_way(state: HasConstants, player: PlayerLike, kind: str) -> list[str]:
    """The races or classes, one of which must go for a new one. Empty if there is room."""
    held = roles_of(state, player, kind)
    return held if len(held) > (mix_of(state, player, kind) is not None) else []


def is_half(state: HasConstants, player: PlayerLike, kind: str) -> bool:
    """With room for two races or classes but only one, you have none of its drawbacks."""
    return mix_of(state, player, kind) is not None and len(roles_of(state, player, kind)) == 1


def has_trait(state: HasConstants, player: PlayerLike, trait: str) -> bool:
    if trait == HUMAN:
        return not roles_of(state, player, "race")
    return trait in player.roles or trait == player.sex


def is_any(state: HasConstants, player: PlayerLike, traits: Traits) -> bool:
    for trait in traits:  # noqa: SIM110 (twice as fast as `any`)
        if has_trait(state, player, trait):
            return True
    return False


def suffers_as(state: HasConstants, player: PlayerLike, traits: Traits) -> bool:
    """Whether a drawback of one of these traits applies."""
    for trait in traits:
        if trait in player.roles:
            if not is_half(state, player, state.cards[trait].kind):
                return True
        elif has_trait(state, player, trait):
            return True
    return False


def cards_in_force(player: PlayerLike) -> list[str]:
    equipped = [item.card for item in player.items if item.equipped]
    return player.roles + equipped + player.boons + player.curses


def in_force(state: HasConstants, player: PlayerLike, kind: type[ModifierT]) -> list[ModifierT]:
    having = state.cards.having(kind)
    return [mod for card in cards_in_force(player) if card in having for mod in having[card]]


def source_of(state: HasConstants, player: PlayerLike, kind: type[Modifier]) -> str | None:
    """A card that gives the player such a modifier."""
    having = state.cards.having(kind)
    for card in cards_in_force(player):
        if card in having:
            return card
    return None
