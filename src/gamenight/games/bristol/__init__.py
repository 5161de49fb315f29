"""Bristol 1350: three carts race out of a plague town, and only a healthy one wins."""

from gamenight.engine import RandomBot
from gamenight.engine.data import defined_in
from gamenight.engine.talk import Remark
from gamenight.games.box import GameBox
from gamenight.games.bristol import remarks
from gamenight.games.bristol.bots.casual import CasualBot
from gamenight.games.bristol.bots.expert import ExpertBot
from gamenight.games.bristol.bots.guesser import BristolGuesser
from gamenight.games.bristol.encoding import BristolEncoding
from gamenight.games.bristol.parts import CHARACTERS
from gamenight.games.bristol.rules import BristolRules
from gamenight.games.bristol.statistics import BristolRecorder
from gamenight.games.bristol.text import describe, list_cards

BRISTOL = GameBox(
    rules=BristolRules(),
    package=__name__,
    usual_players=6,
    characters=CHARACTERS,
    bots={"casual": CasualBot, "expert": ExpertBot, "random": RandomBot},
    list_cards=lambda edition: list_cards(),
    describe=describe,
    recorder=BristolRecorder,
    encoding=BristolEncoding,
    remark_types=defined_in(remarks, Remark),
    possible_remarks=remarks.accepted_remarks,
    guesser=BristolGuesser,
)
