"""The errors that the engine raises."""


class IllegalAction(ValueError):
    """The rules do not let that seat take that action now. The game has not changed."""


class SetupError(ValueError):
    """A game, player count, rule set, option or bot that does not exist. Says what does."""


class SaveError(ValueError):
    """Bytes that are not a saved game which this version can open."""


class PackError(SetupError):
    """A card pack with mistakes. `lines` names them all, under a heading, in each language."""

    def __init__(self, lines: dict[str, list[str]]) -> None:
        super().__init__(lines)
        self.lines = lines

    def __str__(self) -> str:
        return self.told_in("en")

    def told_in(self, language: str) -> str:
        return "\n  ".join(self.lines[language])
