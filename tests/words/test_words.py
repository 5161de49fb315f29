import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gamenight.games.bristol import BRISTOL
from gamenight.games.bristol.model.events import GameEnded, RemedyDrawn
from gamenight.words import LANGUAGES, MissingWords, Words, closest_language


@pytest.mark.parametrize(
    ("language", "tags"),
    [
        ("en", ["en", "en-GB", "EN_us.UTF-8", " en "]),
        ("zh-TW", ["zh-TW", "zh_TW.UTF-8", "zh-Hant", "zh-Hant-CN", "zh-HK", "zh_MO", "ZH-tw"]),
        ("zh-CN", ["zh", "zh-CN", "zh_CN.GB18030", "zh-Hans", "zh-Hans-TW", "zh-SG"]),
        (None, ["", "C", "C.UTF-8", "POSIX", "fr-FR", "eng", "zhx", "nan-TW"]),
    ],
)
def test_the_closest_language_goes_by_script_and_then_by_region(language, tags):
    assert {tag: closest_language(tag) for tag in tags} == dict.fromkeys(tags, language)


@pytest.mark.parametrize("language", LANGUAGES)
@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(name=st.text(min_size=1, max_size=20))
@example(name="{ $pawn }")
@example(name='{ SAY("cart", "red") }')
@example(name="{ game-title } { -term }")
@example(name="}\n*[other] {")
@example(name="{0} %s \\u0041 <b>小白</b>")
@example(name="1000000")
@example(name="true")
def test_a_players_name_stays_text_whatever_it_holds(language, name):
    plain, odd = BRISTOL.words(language, ["NAME", "Bo"]), BRISTOL.words(language, [name, "Bo"])
    for event in (RemedyDrawn(0), GameEnded("escape", (0, 1))):
        assert "NAME" in plain.event(event)
        assert odd.event(event) == plain.event(event).replace("NAME", name)


@pytest.mark.parametrize(
    ("language", "items", "joined"),
    [
        ("en", "", ""),
        ("en", "A", "A"),
        ("en", "AB", "A and B"),
        ("en", "ABC", "A, B and C"),
        ("zh-TW", "甲乙丙", "甲、乙和丙"),
    ],
)
def test_a_list_is_joined_as_its_language_does(language, items, joined):
    assert Words(language).join(list(items)) == joined


def test_a_sentence_agrees_with_the_number_of_people_in_it():
    words = BRISTOL.words("en", ["Ann", "Bo"])
    assert words.event(GameEnded("no_escape", ())).endswith("Nobody wins.")
    assert words.event(GameEnded("escape", (1,))).endswith(" Bo wins.")
    assert words.event(GameEnded("escape", (0, 1))).endswith(" Ann and Bo win.")


def test_the_game_names_the_figures_past_the_last_seat():
    words = BRISTOL.words("en", ["Ann", "Bo"])
    assert [words.name(seat) for seat in range(4)] == ["Ann", "Bo", "Ghost 1", "Ghost 2"]


def test_a_missing_message_or_variable_is_an_error_and_never_a_gap_in_a_sentence():
    with pytest.raises(MissingWords, match="en has no message no-such-message"):
        Words("en").say("no-such-message")
    with pytest.raises(MissingWords, match=r"list-and.*last"):
        Words("en").say("list-and", head="Ann")
