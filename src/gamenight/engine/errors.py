"""The errors that the engine raises."""


class IllegalAction(ValueError):
    """The rules do not let that seat take that action now. The game has not changed."""


class SetupError(ValueError):
    """A game, player count, rule set, option or bot that does not exist. Says what does."""


class SaveError(ValueError):
    """Bytes that are not a saved game which this version can open."""
