"""Rules text is made from a card's data, so it cannot disagree."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict, replace

from gamenight.games.munchkin.cards import effects as fx
from gamenight.games.munchkin.cards.card_set import CardSet
from gamenight.games.munchkin.cards.definition import CardDef, Cost, Use
from gamenight.games.munchkin.cards.modifiers import Modifier, Weakens
from gamenight.words import MissingWords, Words

_HAND = fx.Which("card", "hand")
_IMPLIED_BY = {"failed_run": "own_flight", "curse": "any_time"}


def in_language(texts: dict[str, str], language: str) -> str:
    """Falls back to a language that the card has: the other Chinese, before any other."""
    akin = (text for other, text in texts.items() if other[:2] == language[:2])
    return texts.get(language) or next(akin, "") or next(iter(texts.values()), "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def tag_name(tag: str, words: Words) -> str:
    """A tag that the catalogue does not know is shown as its author wrote it."""
    try:
        return words.term("tag", tag)
    except MissingWords:
        return tag


class RulesWriter:
    def __init__(self, cards: CardSet, words: Words) -> None:
        self._cards = cards
        self._words = words

    def text(self, card: CardDef) -> str:
        parts = [self._sentences(self._figures(card)), self.special(card)]
        if card.kind == "monster":
            parts.append(self._say("card-bad-stuff", text=self.bad_stuff(card)))
        return self._say("sentence-gap").join(filter(None, parts))

    def bad_stuff(self, card: CardDef) -> str:
        return self._sentences([self._effects(card.bad_stuff) or self._say("card-harmless")])

    def special(self, card: CardDef) -> str:
        say = self._say
        parts = [say("card-only", traits=self._traits(card.only))] if card.only else []
        parts += [say("card-barred", traits=self._traits(card.barred))] if card.barred else []
        parts.append(self._effects(card.effects))
        parts += [self._term("modifier", modifier) for modifier in card.modifiers]
        if card.lasts:
            parts[-1] = say("card-lasts", lasts=card.lasts, text=parts[-1])
        if card.on_arrival:
            parts.append(say("card-on-arrival", text=self._effects(card.on_arrival)))
        for number, use in enumerate(card.uses):
            parts.append(say("card-or", text=self._use(use)) if number else self._use(use))
        parts += (self._use(power, card.kind == "monster") for power in card.powers)
        parts += [say("card-bound")] if card.bound else []
        return self._sentences(parts)

    def _say(self, message_id: str, /, **facts: Any) -> str:
        return self._words.say(message_id, **facts)

    def _figures(self, card: CardDef) -> list[str]:
        say, parts = self._say, []
        if card.kind == "monster":
            facts = {"level": card.level, "treasures": card.treasures, "levels": card.levels}
            parts.append(say("card-monster", **facts))
        parts += [say("card-bonus", bonus=signed(card.bonus))] if card.bonus else []
        parts += [self._words.term("slot", card.slot)] if card.slot else []
        parts += [say("card-big")] if card.big else []
        parts += [say("card-one-shot")] if card.kind == "one_shot" else []
        parts += [] if card.gold is None else [say("card-gold", gold=card.gold)]
        parts += map(self._tag, card.tags)
        return [say("list-comma").join(parts)]

    def _sentences(self, parts: Iterable[str]) -> str:
        said = (self._say("sentence", text=p[0].upper() + p[1:]) for p in parts if p)
        return self._say("sentence-gap").join(said)

    def _use(self, use: Use, on_monster: bool = False) -> str:
        text = self._effects(use.effects)
        if on_monster and use.effects == (fx.Escape(),):
            text = self._say("use-escape-it")
        when = [moment for moment in use.when if _IMPLIED_BY.get(moment) not in use.when]
        moments = [self._words.term("moment", moment) for moment in when]
        if use.declines:
            text, moments = self._say("use-decline"), [self._say("moment-arrival")]
        elif "meeting" in use.when:
            text = self._say("use-avoid", reward=text or None)
        elif {*when} == {"calm", "fight"}:
            moments = [self._say("moment-calm-or-fight")]
        return self._say(
            "use",
            when=self._any_of(moments),
            own_turn=use.own_turn,
            unequipped=use.unequipped,
            only=self._one_of(use.only),
            unless=self._one_of(use.unless),
            facing=self._tag(use.facing) if use.facing else None,
            cost=self._cost(use.cost) if use.cost else None,
            limit=use.limit,
            per=use.per,
            text=text,
        )

    def _cost(self, cost: Cost) -> str:
        if isinstance(cost.discard, fx.Which):
            return self._say("cost-cards", which=self._which(cost.discard, cost.count))
        return self._say(f"cost-{cost.discard}", count=cost.count)

    def _effects(self, effects: fx.Effects) -> str:
        return self._say("effect-gap").join(self._term("effect", effect) for effect in effects)

    def _term(self, prefix: str, term: fx.Effect | Modifier) -> str:
        return self._say(f"{prefix}-{term.__struct_config__.tag}", **self._facts(term))

    def _facts(self, term: fx.Effect | Modifier) -> dict[str, Any]:
        facts: dict[str, Any] = asdict(term)
        for name, value in asdict(term).items():
            if isinstance(value, fx.Which):
                count = "some" if facts.get("worth") else facts.get("count", 1)
                facts[name], facts["zone"] = self._which(value, count), value.zone
                facts["what"] = self._which(replace(value, zone="table"), count)
            elif name in ("traits", "against", "only", "unless"):
                every = isinstance(term, fx.Bless | Weakens)
                facts[name] = self._traits(value) if every else self._one_of(value)
            elif name in ("then", "otherwise"):
                facts[name] = self._effects(value) or None
            elif name == "effects":
                facts[name] = self._say("choice-gap").join(self._term("effect", e) for e in value)
            elif name in ("tag", "using", "sacrifice") and value:
                facts[name] = self._tag(value)
            elif name == "per" and value:
                facts[name] = self._traits([value])
            elif isinstance(value, int):
                facts[f"signed_{name}"], facts[f"fewer_{name}"] = signed(value), value < 0
        return facts

    def _which(self, which: fx.Which, count: int | str) -> str:
        if which == _HAND and count == "all":
            return self._say("which-hand")
        facts = asdict(which)
        facts["tag"] = self._tag(which.tag) if which.tag else None
        facts["role"] = self._traits([which.role]) if which.role else None
        return self._say("which", count=count, many=count != 1, **facts)

    def _traits(self, traits: Iterable[str]) -> str | None:
        names = [
            in_language(self._cards[trait].name, self._words.language)
            if trait in self._cards
            else self._words.term("trait", trait)
            for trait in traits
        ]
        return self._any_of(names) or None

    def _one_of(self, traits: Iterable[str]) -> str | None:
        """With an article, in a language that has them."""
        names = self._traits(traits)
        vowel = bool(names and names[0].lower() in "aeiou")
        return self._say("one-of", names=names, vowel=vowel) if names else None

    def _any_of(self, options: list[str]) -> str:
        return self._say("or-gap").join(options)

    def _tag(self, tag: str) -> str:
        return tag_name(tag, self._words)
