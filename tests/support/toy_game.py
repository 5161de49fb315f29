"""A game with one of everything that a table must handle, and no luck to wait for.

In turn, a player may dawdle, end the turn, win, or open a window for the others: a fight, which
is an episode, or a rumour, which is not. In a window they may pass, bargain, or reopen it with a
boost, which concerns its target.
"""

from msgspec import Struct

from gamenight.engine import Action, PrivateEvent, PublicEvent, RandomBot, Rules, Window
from gamenight.engine.remarks import Remark, TalkingBot
from gamenight.games import GameDefinition


class Dawdle(Action, frozen=True): ...


class EndTurn(Action, frozen=True): ...


class Win(Action, frozen=True): ...


class Fight(Action, frozen=True): ...


class Rumour(Action, frozen=True): ...


class Pass(Action, frozen=True): ...


class Bargain(Action, frozen=True): ...


class Boost(Action, frozen=True):
    target: int


class Did(PublicEvent, frozen=True):
    player: int
    what: str


class Resolved(PublicEvent, frozen=True):
    boosts: int


class Whisper(PrivateEvent, frozen=True):
    secret: int


class Boast(Remark, frozen=True):
    claim: int


class Options(Struct, frozen=True):
    loud: bool = False


class State(Struct):
    secrets: list[int]
    turn: int = 0
    question: int = 0
    asked: list[int] = []
    concerns: list[int] = []
    episode: int | None = None
    boosts: int = 0
    bargaining: bool = False
    winners: tuple[int, ...] = ()


class Public(Struct, frozen=True):
    turn: int
    boosts: int


class Private(Struct, frozen=True):
    secret: int


class ToyRules(Rules):
    name = "toy"
    player_counts = range(2, 7)
    rule_sets = {"standard": Options(), "publisher": Options(loud=True)}
    state_type = State
    event_types = (Did, Resolved, Whisper)

    def set_up(self, players, options, chance, events):
        events += [Whisper(seat, seat + 1) for seat in range(players)]
        return State(list(range(1, players + 1)))

    def waiting_for(self, state):
        return () if state.winners else tuple(state.asked) or (state.turn,)

    def legal_actions(self, state, seat):
        if seat not in self.waiting_for(state):
            return []
        if state.asked:
            return [Pass(), Bargain(), *map(Boost, range(len(state.secrets)))]
        return [EndTurn(), Dawdle(), Fight(), Rumour(), Win()]

    def apply(self, state, seat, action, events):
        others = [other for other in range(len(state.secrets)) if other != state.turn]
        if action != Pass():
            events.append(Did(seat, action.__struct_config__.tag))
        match action:
            case Pass():
                state.asked.remove(seat)
                if state.asked:
                    return
                events.append(Resolved(state.boosts))
            case Bargain():
                state.bargaining = True
                return
            case Boost(target):
                state.asked, state.concerns, state.boosts = others, [target], state.boosts + 1
            case Fight() | Rumour():
                state.asked, state.concerns, state.boosts = others, [], 0
                state.episode = state.question if action == Fight() else None
            case EndTurn():
                events += [Whisper(seat, state.secrets[seat])] * state.secrets[seat]
                state.turn = (seat + 1) % len(state.secrets)
            case Win():
                state.winners = (seat,)
        state.question, state.bargaining = state.question + 1, False

    def winners(self, state):
        return state.winners

    def public_view(self, state):
        return Public(state.turn, state.boosts)

    def private_view(self, state, seat):
        return Private(state.secrets[seat])

    def question(self, state, seat):
        return state.question

    def window(self, state):
        concerns = tuple(state.concerns)
        window = Window(state.question, Pass(), concerns, state.episode, state.bargaining)
        return window if state.asked else None


class MildBot(TalkingBot):
    """Passes, or ends its turn. It answers each boast of a person's with a bigger one."""

    def __init__(self, seat, seed):
        super().__init__(seat, seed)
        self.seen = []

    def observe(self, events):
        self.seen += events

    def choose(self, view, actions):
        return actions[0]

    def remark(self, view):
        boasts = [event for event in self.seen if isinstance(event, Boast)]
        return Boast(self.seat, 9) if boasts and boasts[-1].claim < 9 else None

    def reason(self, view, action):
        return "mild"


TOY = GameDefinition(
    rules=ToyRules(),
    package=__name__,
    usual_players=3,
    characters=("ant", "bee", "cat", "dog", "eel", "fox"),
    bots={"casual": MildBot, "random": RandomBot},
    list_cards=lambda edition: [],
    describe=lambda view, words: [],
    remark_types=(Boast,),
    possible_remarks=lambda view: [Boast(view.seat, claim) for claim in (1, 2)],
)
