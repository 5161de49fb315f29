"""How large a pack may be. docs/packs.md states the same figures."""

MOST_BYTES = 256 * 1024
MOST_CARDS = 300
"""Distinct cards in one pack."""
MOST_COPIES = 600
MOST_PACKS = 6
"""In one game."""
MOST_ENTRIES = 8
"""In any one list: effects, modifiers, powers, tags."""
MOST_EFFECTS = 24
"""On one card, counting those inside others."""
DEEPEST_EFFECT = 3
DEEPEST_BRACKET = 12
LONGEST_WORD = 60
"""A name, an id or a tag."""
LONGEST_FLAVOUR = 200
LONGEST_RULES = 900
"""Of the text that is written for a card. The catalogues take no part over 1,000 characters."""
MOST_MISTAKES_TOLD = 100

NUMBERS = {
    "level": (1, 99),
    "max_level": (1, 99),
    "levels": (1, 20),
    "treasures": (0, 20),
    "gold": (0, 100_000),
    "min_gold": (0, 100_000),
    "worth": (0, 100_000),
    "needs": (2, 6),
}
"""By field. Any other number is a bonus."""
BONUS = (-99, 99)
