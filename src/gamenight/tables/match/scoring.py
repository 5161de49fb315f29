"""Keeping a table's score: who is who from game to game, and what a finished game adds."""

import copy
import logging
import time
from collections.abc import Collection, Sequence
from itertools import count

from msgspec.structs import replace

from gamenight.games.deeds import Deeds, award
from gamenight.tables.match.match import Match
from gamenight.tables.match.move_log import AddressedEvent, decode_events
from gamenight.tables.model.records import PAST_GAMES_LISTED, Player, Seat, TableRecord
from gamenight.tables.model.score import Competitor, Result, Score, Standing
from gamenight.tables.protocol.replies import Rivalry, ScoreInfo

log = logging.getLogger(__name__)
STANDINGS_KEPT = 32
_RIVALRIES_SHOWN = 2
"""For each game, of those that tie."""


def add_game(record: TableRecord, match: Match, events: Sequence[AddressedEvent]) -> None:
    """The match has just been played to its end, and these are all of its events."""
    score, deeds, winners = record.score, _deeds(match, events), match.frame.winners
    players = _identify(record)
    earlier = {standing.who.id: standing for standing in score.standings}
    played = [_after_game(earlier.pop(one.id, Standing(one)), one, winners) for one in players]
    standings = (*played, *earlier.values())[:STANDINGS_KEPT]
    attacks = copy.deepcopy(score.attacks)
    for by, victim in deeds.attacks:
        victims = attacks.setdefault(match.definition.name, {}).setdefault(players[by].id, {})
        victims[players[victim].id] = victims.get(players[victim].id, 0) + 1
    kept = {standing.who.id for standing in standings}
    won = tuple(players[seat] for seat in winners)
    result = Result(match.id, match.definition.name, int(time.time()), won)
    record.score = Score(
        score.games + 1,
        standings,
        max(score.competitors_ever, *(one.id + 1 for one in players)),
        {game: _among(kept, by_attacker) for game, by_attacker in attacks.items()},
        (*score.results[-PAST_GAMES_LISTED:], result),
        tuple(award(deeds)),
    )


def follow_renames(record: TableRecord) -> None:
    score = record.score
    names = {seat.competitor: seat.name for seat in record.seats if seat.name}

    def renamed(who: Competitor) -> Competitor:
        return replace(who, name=names.get(who.id, who.name))

    if any(renamed(standing.who) != standing.who for standing in score.standings):
        record.score = replace(
            score,
            standings=tuple(replace(one, who=renamed(one.who)) for one in score.standings),
            results=tuple(
                replace(one, winners=tuple(map(renamed, one.winners))) for one in score.results
            ),
        )


def summary(score: Score) -> ScoreInfo:
    standings = sorted(score.standings, key=lambda one: (-one.wins, one.who.name is None))
    rivalries = []
    for game, attacks in score.attacks.items():
        pairs = [
            Rivalry(game, by, victim, times)
            for by, victims in attacks.items()
            for victim, times in victims.items()
        ]
        most = max((pair.count for pair in pairs), default=0)
        rivalries += [pair for pair in pairs if pair.count == most][:_RIVALRIES_SHOWN]
    return ScoreInfo(score.games, standings, rivalries, score.results, score.honours)


def _deeds(match: Match, events: Sequence[AddressedEvent]) -> Deeds:
    try:
        happened = decode_events([told.event for told in events], match.definition.event_types)
        return match.definition.tell_deeds(happened, match.game)
    except Exception:  # It would fault at every try, and the game could never end.
        log.exception("a game's honours could not be worked out", extra={"game_id": match.id})
        return Deeds()


def _identify(record: TableRecord) -> list[Competitor]:
    """By seat. A person's seat remembers their id. Without one, they get the id of whoever had
    their name and has left, so that someone who comes back on a new phone keeps their score."""
    assert record.match
    game, score = record.match.game, record.score
    held = {seat.competitor for seat in record.seats if seat.name}
    free = [standing.who for standing in score.standings if standing.who.id not in held]
    new_ids, seats, found = count(score.competitors_ever), record.seats.copy(), []
    for number, player in enumerate(record.match.players):
        seat = _seat_of(player, seats, record.match.players)
        known = seat.competitor if seat else None
        if known is None:
            same = next((one for one in free if _is_same(one, player, game)), None)
            free = [one for one in free if one is not same]
            known = same.id if same else next(new_ids)
        if seat:
            seat.competitor = known
            seats.remove(seat)
        found.append(Competitor(known, player.name, game, player.character, number))
    return found


def _seat_of(player: Player, seats: list[Seat], players: list[Player]) -> Seat | None:
    """The player's seat for the next game. One who took over a seat may go by another name."""
    if player.name is None:
        return None
    holder = player.held_by[-1] if player.held_by else None
    own = [seat for seat in seats if seat.name and seat.person == holder]
    others = {other.name for other in players if other is not player and holder in other.held_by}
    named = (seat for seat in own if seat.name == player.name)
    return next(named, None) or next((seat for seat in own if seat.name not in others), None)


def _is_same(who: Competitor, player: Player, game: str) -> bool:
    if player.name is None:
        return (who.name, who.game, who.character) == (None, game, player.character)
    return who.name == player.name


def _after_game(before: Standing, who: Competitor, winners: Collection[int]) -> Standing:
    won = who.seat in winners
    streak = before.streak + 1 if won else 0
    return Standing(
        who, before.games + 1, before.wins + won, streak, max(streak, before.best_streak)
    )


def _among(kept: Collection[int], attacks: dict[int, dict[int, int]]) -> dict[int, dict[int, int]]:
    return {
        by: {victim: times for victim, times in victims.items() if victim in kept}
        for by, victims in attacks.items()
        if by in kept
    }
