import pytest

from gamenight.games import GAMES
from tests.games.playthroughs.playthrough import FOLDER, playthrough


@pytest.mark.parametrize("name", GAMES)
def test_the_seeded_game_goes_as_it_is_written(name):
    written = (FOLDER / f"{name}.txt").read_text("utf-8")
    assert playthrough(name).splitlines() == written.splitlines(), (
        "if the change is intended, run: python -m tests.games.playthroughs.playthrough"
    )
