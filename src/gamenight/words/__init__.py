"""Turns actions, events and views into sentences, from the Fluent catalogues.

The browser reads the same catalogues, and `web/shell/words.ts` gives them the same functions.
"""

from gamenight.words.catalogue import LANGUAGES, catalogue_source, closest_language
from gamenight.words.formatter import MissingWords, Words

__all__ = ["LANGUAGES", "MissingWords", "Words", "catalogue_source", "closest_language"]
