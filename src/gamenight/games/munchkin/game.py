"""Munchkin's rules, behind the interface that every game shares."""

from gamenight.engine import Action, Chance, Event, Rules, Window
from gamenight.engine.data import defined_in
from gamenight.games.munchkin.cards.card_set import NEWEST_REVISION, newest_edition
from gamenight.games.munchkin.common import SPARE_CANCELS
from gamenight.games.munchkin.model import actions, events, views
from gamenight.games.munchkin.model.options import RULE_SETS, Options
from gamenight.games.munchkin.model.previews import Previews
from gamenight.games.munchkin.model.state import State
from gamenight.games.munchkin.previews.preview import preview
from gamenight.games.munchkin.rules.flow import dispatch, response_windows
from gamenight.games.munchkin.rules.flow.setup import deal
from gamenight.games.munchkin.views.private import private_view
from gamenight.games.munchkin.views.public import public_view


class MunchkinRules(Rules[State, Options]):
    name = "munchkin"
    player_counts = range(3, 7)
    rule_sets = RULE_SETS
    newest_edition = NEWEST_REVISION
    state_type = State
    public_view_type = views.PublicView
    private_view_type = views.PrivateView
    preview_type = Previews
    action_types = defined_in(actions, Action)
    event_types = defined_in(events, Event)

    def set_up(self, players: int, options: Options, chance: Chance, events: list[Event]) -> State:
        return deal(players, options, newest_edition(), chance, events)

    waiting_for = staticmethod(response_windows.waiting_for)

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        known = state.cache.actions
        if seat not in known:
            known[seat] = dispatch.legal_actions(state, seat)
        return known[seat]

    def apply(self, state: State, seat: int, action: Action, events: list[Event]) -> None:
        if dispatch.apply(state, seat, action, events):
            state.cache.forget_all_answers()
        else:
            state.cache.forget_answers_to(seat)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

    def public_view(self, state: State) -> views.PublicView:
        cache = state.cache
        if cache.public_view is None:
            cache.public_view = public_view(state)
        return cache.public_view

    def private_view(self, state: State, seat: int) -> views.PrivateView:
        known = state.cache.private_views
        if seat not in known:
            legal = [] if state.winners else self.legal_actions(state, seat)
            known[seat] = private_view(state, seat, legal)
        return known[seat]

    def edition(self, state: State) -> int:
        return state.edition.revision

    def preview(self, state: State, seat: int) -> Previews | None:
        return preview(state, seat, self.legal_actions(state, seat))

    def relax_limits(self, state: State) -> None:
        for player in state.players:
            player.cancels -= SPARE_CANCELS - state.spare_cancels
        state.spare_cancels = SPARE_CANCELS
        state.cache.forget_all_answers()

    def copy(self, state: State) -> State:
        return state.copy()

    def question(self, state: State, seat: int) -> int:
        return state.question + state.players[seat].offer_news

    def window(self, state: State) -> Window | None:
        return response_windows.window(state)
