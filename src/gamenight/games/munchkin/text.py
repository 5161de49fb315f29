"""The table in words, for the terminal."""

from gamenight.games.munchkin.view import FightView, MunchkinView, PlayerView, PrivateView
from gamenight.words import Words


def describe(view: MunchkinView, words: Words) -> list[str]:
    table = view.public
    lines = [
        line
        for seat, player in enumerate(table.players)
        for line in _describe_player(seat, player, words)
    ]
    if table.fight:
        lines += _describe_fight(table.fight, words)
    lines += (words.term("offer", offer) for offer in table.offers)
    if table.pool:
        lines.append(words.say("text-pool", cards=table.pool))
    if view.private:
        lines += _describe_secrets(view.private, words)
    waiting = table.waiting
    facts = {"seats": view.waiting_for, "seat": waiting.seat, "cards": waiting.cards}
    return [*lines, words.say(f"waiting-{waiting.kind}", **facts)]


def _describe_player(seat: int, player: PlayerView, words: Words) -> list[str]:
    traits = [words.term("trait", player.sex)] if player.sex else []
    traits += [words.card(race) for race in player.races] or [words.term("trait", "human")]
    traits += map(words.card, player.classes + player.mixes)
    facts = {"level": player.level, "strength": player.strength, "hand": player.hand}
    lines = [
        words.say("text-player", seat=seat, traits=" ".join(traits), dead=player.dead, **facts)
    ]
    if player.items:
        lines.append(words.say("text-items", items=player.items))
    if player.boons or player.curses:
        lines.append(words.say("text-lasting", cards=player.boons + player.curses))
    return lines


def _describe_fight(fight: FightView, words: Words) -> list[str]:
    facts = {"levels": fight.levels, "treasures": fight.treasures, "winning": fight.winning}
    lines = [words.say("text-fight", players=fight.players, monsters=fight.monsters, **facts)]
    seats = [fight.fighter] if fight.helper is None else [fight.fighter, fight.helper]
    lines.append(words.say("text-side", seats=seats, lines=fight.lines))
    lines += (words.say("text-foe", lines=foe.lines) for foe in fight.foes)
    return lines


def _describe_secrets(mine: PrivateView, words: Words) -> list[str]:
    lines = [words.say("text-hand", cards=mine.hand)] if mine.hand else []
    if picking := mine.picking:
        lines.append(words.term("picking", picking.purpose))
        if picking.picks:
            lines.append(words.say("text-picks", cards=[pick.card for pick in picking.picks]))
        if picking.gold_needed:
            lines.append(words.say("text-gold", gold=picking.gold, needed=picking.gold_needed))
        elif picking.least > len(picking.picks):
            lines.append(words.say("text-more", count=picking.least - len(picking.picks)))
    return lines
