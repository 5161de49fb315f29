"""What a player is told of their actions before they take them."""

from msgspec import Struct

from gamenight.games.munchkin.model.actions import Equip, LayDown


class BestOutfit(Struct, frozen=True):
    """The way to the greatest strength that costs no card."""

    steps: tuple[LayDown | Equip, ...]
    """Each is legal once those before it have been taken."""
    puts_on: tuple[str, ...]
    """Races, classes, boons and items."""
    takes_off: tuple[str, ...]
    """They stay on the table."""
    strength: int
    """After the steps. It is never less than before."""


class Setback(Struct, frozen=True):
    """A card that would lower the player's strength."""

    action: LayDown
    strength: int
    takes_off: tuple[str, ...]


class GearPreview(Struct, frozen=True):
    outfit: BestOutfit | None
    setbacks: tuple[Setback, ...]
