"""Who may ask for what, and when. Each request edits the ledger, or raises a `Refusal`."""

import secrets
from dataclasses import dataclass
from typing import Any

from gamenight.games import new_game
from gamenight.tables.lobby import names, packs, people, seats
from gamenight.tables.match import auto_pass
from gamenight.tables.match.match import Match
from gamenight.tables.model.records import MatchRecord, PastGame, Person, Player
from gamenight.tables.model.settings import TableSettings
from gamenight.tables.persistence import PersistentTable
from gamenight.tables.protocol import requests as ask
from gamenight.tables.protocol.refusals import Refusal
from gamenight.tables.protocol.replies import Link, Reply
from gamenight.tables.session.presence import Connection, Presence

PAST_GAMES_LISTED = 20


@dataclass(slots=True)
class Command:
    """One guest's request to change the table."""

    persistent: PersistentTable
    presence: Presence
    table_settings: TableSettings
    connection: Connection

    def carry_out(self, request: ask.Request) -> Reply | None:
        """Returns what only the asker is to be told, once the change is stored."""
        record = self.persistent.record
        match request:
            case ask.Act(prompt, action, seat):
                seat = self.own_seat(seat)
                self._unpaused_match().answer(seat, prompt, action)
                self._lineup().players[seat].stood_in_for = False
            case ask.Say(remark):
                self.running_match().say(self.own_seat(), remark)
            case ask.HoldOn():
                self._hold_on()
            case ask.PassRest(is_passing):
                seat, window = self.own_seat(), self._unpaused_match().window
                auto_pass.pass_rest(self._lineup().players[seat], seat, window, is_passing)
            case ask.AskMe(when):
                self._person().ask = when
            case ask.ComeBack():
                for seat in record.seats_in_play(self._person().id):
                    self._lineup().players[seat].stood_in_for = False
            case ask.Chat(text, name):
                self._chat(text, name)
            case ask.WantLink():
                key = people.issue_link(self._person(), self.table_settings)
                return Link(key, self.table_settings.link_lifetime)
            case ask.Leave():
                people.dismiss(record, self._person())
            case ask.ShareDevice() | ask.EditSeat() | ask.RemoveSeat():
                self._change_seat(request)
            case _:
                self._check_host()
                self._as_host(request)
        return None

    def own_seat(self, seat: int | None = None) -> int:
        players = self._lineup().players
        seat = self.connection.seat if seat is None else seat
        if seat is None or not 0 <= seat < len(players) or self.connection.person is None:
            raise Refusal("not_seated", "you have no seat in this game")
        if players[seat].person != self.connection.person:
            raise Refusal("not_seated", f"seat {seat} is not yours")
        return seat

    def running_match(self) -> Match:
        self._lineup()
        if match := self.persistent.running:
            return match
        raise Refusal("game_over", "the game is over")

    def question(self) -> tuple[Match, int]:
        """The game, and the asker's seat, if it waits for that seat."""
        match, seat = self.running_match(), self.own_seat()
        if seat not in match.frame.waiting_for:
            raise Refusal("not_your_turn", "the game is not waiting for this seat")
        return match, seat

    def _chat(self, text: str, asked: str | None) -> None:
        record, running, connection = (
            self.persistent.record,
            self.persistent.running,
            self.connection,
        )
        person = record.person(connection.person)
        name = (
            names.of_player(record, person, connection, asked)
            if person
            else names.of_spectator(
                record, connection, self.presence.connections, asked, self.table_settings
            )
        )
        people.add_chat(
            record, person, name, text, running.id if running else None, self.table_settings
        )

    def _change_seat(self, request: ask.ShareDevice | ask.EditSeat | ask.RemoveSeat) -> None:
        """People may change their own seats, and the host any."""
        record, person = self.persistent.record, self._person()
        self._check_no_game_runs()
        if isinstance(request, ask.ShareDevice):
            seats.share_device(record, person, request.name, self.table_settings)
            return
        if seats.seat_at(record, request.seat).person != person.id:
            self._check_host()
        if isinstance(request, ask.EditSeat):
            seats.edit_seat(record, request, self.table_settings)
        else:
            seats.remove_seat(record, request.seat, person)

    def _as_host(self, request: ask.Request) -> None:
        record = self.persistent.record
        match request:
            case ask.Configure(game=None, rules=None, options=None, packs=None):
                seats.configure(record, request)
            case ask.Configure():
                self._check_no_game_runs()
                seats.configure(record, request)
                if request.packs is not None:
                    packs.choose(record, request.packs, self.table_settings.packs)
            case ask.AddSeat():
                seats.add_seat(record)
            case ask.MoveSeat(seat, to):
                self._check_no_game_runs()
                seats.move_seat(record, seat, to)
            case ask.Start(fill):
                self._check_no_game_runs()
                self._start(fill)
            case ask.Pause(paused):
                self.running_match()
                self._lineup().paused = paused
            case ask.StandIn(seat):
                player = self._player(seat)
                player.stood_in_for = player.person is not None
            case ask.GiveSeat(seat, person):
                self._give_seat(self._player(seat), person)
            case ask.BackToLobby():
                self._clear_table()

    def _start(self, fill: bool) -> None:
        record = self.persistent.record
        self._clear_table()
        record.match = seats.line_up(record, fill)
        deal: dict[str, Any] = {
            "game": record.game,
            "players": len(record.seats),
            "seed": secrets.randbits(256),
            "rules": record.rules,
            "options": record.options,
        }
        self.persistent.clues["deal"] = deal
        game = new_game(**deal, packs=packs.opened(record, record.packs))
        self.persistent.match = Match.begin(record.match.id, game)

    def _clear_table(self) -> None:
        record = self.persistent.record
        if lineup := record.match:
            self.persistent.abandoned = lineup if self.persistent.running else None
            record.past_games.append(PastGame(lineup.id, lineup.game))
            del record.past_games[:-PAST_GAMES_LISTED]
        record.match = self.persistent.match = None

    def _give_seat(self, player: Player, person_id: int | None) -> None:
        """Only to someone with no seat, and only from a bot or an absent player, so that no
        host can look into a rival's hand."""
        record = self.persistent.record
        if player.person in self.presence.people:
            raise Refusal("bad_setting", "that seat's player is here")
        player.stood_in_for, player.passing = False, None
        if person_id is None:
            player.person = None
            return
        person = record.person(person_id)
        if person is None:
            raise Refusal("bad_setting", f"nobody at this table has the id {person_id}")
        has_played = any(person.id in other.held_by for other in self._lineup().players)
        if has_played and person.id not in player.held_by:
            raise Refusal("bad_setting", "only someone who has had no other seat can take one")
        if player.held_by[-1:] != [person.id]:
            others = names.of_seats(self._lineup().players, besides=player)
            player.name = names.unique(person.name, others, self.table_settings)
        player.held_by = [*(other for other in player.held_by if other != person.id), person.id]
        player.person = person.id

    def _hold_on(self) -> None:
        seat, match, lineup = self.own_seat(), self._unpaused_match(), self._lineup()
        is_timed = self.persistent.record.timer in self.table_settings.window
        if not (match.window and is_timed and seat in match.frame.waiting_for):
            raise Refusal("stale", "no timer is running for you")
        if lineup.held_window == match.window.id:
            raise Refusal("stale", "this timer has already been extended")
        lineup.held_window = match.window.id

    def _person(self) -> Person:
        if person := self.persistent.record.person(self.connection.person):
            return person
        raise Refusal("not_seated", "spectators cannot do that")

    def _lineup(self) -> MatchRecord:
        if lineup := self.persistent.record.match:
            return lineup
        raise Refusal("no_game", "the game has not started")

    def _player(self, seat: int) -> Player:
        self.running_match()
        players = self._lineup().players
        if not 0 <= seat < len(players):
            raise Refusal("bad_setting", f"the seats are 0 to {len(players) - 1}, not {seat}")
        return players[seat]

    def _unpaused_match(self) -> Match:
        match = self.running_match()
        if self._lineup().paused:
            raise Refusal("paused", "the host has paused the game")
        return match

    def _check_host(self) -> None:
        host = self.presence.host(self.persistent.record, self.table_settings.host_away)
        if self.connection.person is None or self.connection.person != host:
            raise Refusal("not_host", "only the host can do that")

    def _check_no_game_runs(self) -> None:
        if self.persistent.running:
            raise Refusal("already_started", "a game is in progress")
