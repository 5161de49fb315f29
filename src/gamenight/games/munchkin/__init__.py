"""Munchkin: kick down doors, fight monsters, grab the treasure and trip your friends up."""

from gamenight.engine import RandomBot
from gamenight.games.box import GameBox
from gamenight.games.munchkin.bots.casual import CasualBot
from gamenight.games.munchkin.bots.expert import ExpertBot
from gamenight.games.munchkin.bots.guessing.guesser import MunchkinGuesser
from gamenight.games.munchkin.cards.faces import list_cards
from gamenight.games.munchkin.encoding import MunchkinEncoding
from gamenight.games.munchkin.packs.format import MunchkinPacks
from gamenight.games.munchkin.parts import CHARACTERS
from gamenight.games.munchkin.remarks import Quip, possible_remarks
from gamenight.games.munchkin.rules import MunchkinRules
from gamenight.games.munchkin.statistics import MunchkinRecorder
from gamenight.games.munchkin.text import describe

MUNCHKIN = GameBox(
    rules=MunchkinRules(),
    package=__name__,
    usual_players=4,
    characters=CHARACTERS,
    bots={"casual": CasualBot, "expert": ExpertBot, "random": RandomBot},
    list_cards=list_cards,
    describe=describe,
    recorder=MunchkinRecorder,
    encoding=MunchkinEncoding,
    pack_format=MunchkinPacks(),
    remark_types=(Quip,),
    possible_remarks=possible_remarks,
    guesser=MunchkinGuesser,
)
