"""Turns a seat's actions into numbered choices, few enough to read.

The numbers depend on the actions alone, not on the terminal's size or the language.
"""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeAlias

from msgspec.structs import astuple

from gamenight.engine import Action
from gamenight.words import Words

LONGEST_MENU = 16
_SMALLEST_FOLD = 3
_WORD = re.compile(r"[#+\-0-9A-Za-z’']+|.")


@dataclass(frozen=True)
class Choice:
    label: str
    action: Action
    standing: bool = False
    """Also passes for the rest of the episode."""


@dataclass(frozen=True)
class Fold:
    """Many actions that are alike, behind one number."""

    label: str
    menu: "Menu"


Menu: TypeAlias = list[Choice | Fold]


def build_menu(actions: Sequence[Action], words: Words) -> Menu:
    return _arrange([Choice(words.action(action), action) for action in actions], words)


def _arrange(choices: Sequence[Choice], words: Words, depth: int = 0) -> Menu:
    """Like stands with like, and the largest groups fold until the menu is short.

    Actions are alike by their type and, inside a fold, by one more field at each `depth`.
    """
    groups: dict[Hashable, list[Choice]] = {}
    for choice in choices:
        likeness = type(choice.action), astuple(choice.action)[:depth]
        groups.setdefault(likeness, []).append(choice)
    if len(groups) == 1 and len(choices) > LONGEST_MENU:
        return _arrange(choices, words, depth + 1)
    length, folded = len(choices), set()
    for key, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        if length > LONGEST_MENU and len(group) >= _SMALLEST_FOLD:
            folded.add(key)
            length -= len(group) - 1
    menu: Menu = []
    for key, group in groups.items():
        if key in folded:
            menu.append(Fold(_fold_label(group, words), _arrange(group, words, depth + 1)))
        else:
            menu += group
    return menu


def _fold_label(group: Sequence[Choice], words: Words) -> str:
    """What the choices say alike at their start and end, or else the first of them."""
    labels = [_WORD.findall(choice.label) for choice in group]
    start = _shared_start(labels)
    end = _shared_start([label[len(start) :][::-1] for label in labels])[::-1]
    # A bracket is kept only with its partner.
    shared = re.sub(r"[(（]?…[^(（]*[)）]$", "…", f"{''.join(start)}…{''.join(end)}")
    if sum(map(str.isalnum, shared)) < 2:
        return words.say("terminal-fold-like", first=group[0].label, count=len(group))
    return words.say("terminal-fold", shared=shared, count=len(group))


def _shared_start(labels: Sequence[Sequence[str]]) -> list[str]:
    places = zip(*labels, strict=False)
    return [place[0] for place in takewhile(lambda place: len(set(place)) == 1, places)]
