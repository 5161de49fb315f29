"""Sheets of poker-size cards to print and cut up: one page of HTML that needs no other file."""

from collections.abc import Callable, Sequence
from html import escape
from importlib import resources

from gamenight.games.munchkin.cards.faces import CardFace
from gamenight.games.munchkin.cards.rules_text import signed, tag_name
from gamenight.games.munchkin.packs.errors import PACKAGE
from gamenight.words import Words

_PER_SHEET = 9
_KIND_ICONS = {
    "race": "person",
    "class": "graduate-cap",
    "mix": "dna1",
    "item": "broadsword",
    "boon": "present",
    "one_shot": "bubbling-flask",
    "level": "upgrade",
    "monster": "ogre",
    "enhancer": "biceps",
    "curse": "cursed-star",
    "special": "card-random",
}
_ROOM = {"roomy": 170, "snug": 330, "tight": 600}
"""How much text fits at each size of type. A Chinese character counts as two letters."""


def sheets(
    title: str, faces: Sequence[CardFace], language: str, picture: Callable[[str], str]
) -> str:
    game, own = Words(language, "gamenight.games.munchkin"), Words(language, PACKAGE)
    cards = [
        card for face in faces for card in [_card(face, title, game, own, picture)] * face.copies
    ]
    pages = (cards[first : first + _PER_SHEET] for first in range(0, len(cards), _PER_SHEET))
    credit = _element("footer", "", own.say("pack-print-credit"))
    body = "".join(f'<section class="sheet">{"".join(page)}{credit}</section>\n' for page in pages)
    style = resources.files(PACKAGE).joinpath("sheets.css").read_text("utf-8")
    how = _element("p", "", own.say("pack-print-how", cards=len(cards)))
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"{_element('title', '', title)}<style>{style}</style></head>\n"
        f"<body><header>{_element('h1', '', title)}{how}</header>\n"
        f"<main>{body}</main></body></html>\n"
    )


def _card(
    face: CardFace, title: str, game: Words, own: Words, picture: Callable[[str], str]
) -> str:
    language = game.language
    name, flavour, rules = face.name[language], face.flavour[language], face.special[language]
    harm = game.say("card-bad-stuff", text=face.bad_stuff[language]) if face.bad_stuff else ""
    figure = signed(face.bonus) if face.bonus else ""
    if face.level:
        figure = own.say("pack-print-level", level=face.level)
    kind = [game.term("slot", face.slot) if face.slot else game.term("kind", face.kind)]
    kind += [game.say("card-big")] if face.big else []
    kind += (tag_name(tag, game) for tag in face.tags)
    worth = [] if face.gold is None else [game.say("card-gold", gold=face.gold)]
    if face.kind == "monster":
        worth.append(own.say("pack-print-reward", treasures=face.treasures, levels=face.levels))
    length = sum(1 if letter < "\u2e80" else 2 for letter in name + flavour + rules + harm)
    size = next((size for size, room in _ROOM.items() if length <= room), "crammed")
    top = _element("span", "", " · ".join(kind)) + _element("b", "", figure)
    art = picture(face.icon or _KIND_ICONS[face.kind])
    text = (
        _element("p", "flavour", flavour) + _element("p", "", rules) + _element("p", "harm", harm)
    )
    foot = _element("span", "", f"{game.term('deck', face.deck)} · {title}")
    return (
        f'<article class="card {face.deck} {face.kind} {size}"><div class="face">'
        f'<div class="top">{top}</div>{_element("h2", "", name)}'
        f'<div class="art" aria-hidden="true">{art}</div>{text}'
        f'<div class="foot">{foot}{_element("b", "", "".join(worth))}</div></div></article>'
    )


def _element(name: str, style: str, text: str) -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>" if text else ""
