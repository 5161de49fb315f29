"""Marks a test as the proof of a card's effect. test_every_card.py fails for a card with none."""

import inspect

import pytest


def proves(*cards):
    def mark(test):
        body = inspect.getsource(test).split(f"def {test.__name__}")[1]
        unused = [card for card in cards if f'"{card}"' not in body]
        assert not unused, f"{test.__name__} does not use {unused}"
        test.proves = set(cards)
        return test

    return mark


def proves_each(names, rows):
    """A table whose first column is the card."""

    def mark(test):
        test.proves = {row[0] for row in rows}
        return pytest.mark.parametrize(names.split(), rows, ids=[row[0] for row in rows])(test)

    return mark


def proved_in(*modules):
    tests = [test for module in modules for name, test in vars(module).items() if "test_" in name]
    return {card for test in tests for card in getattr(test, "proves", ())}
