import msgspec
import pytest

from gamenight.games import GAMES
from scripts.reference import FOLDER, pages


def test_the_checked_in_pages_are_up_to_date():
    checked_in = {page.name: page.read_text("utf-8") for page in FOLDER.glob("*.md")}
    assert checked_in == pages(), "run: python scripts/reference.py"


@pytest.mark.parametrize("name", GAMES)
def test_a_page_has_every_action_and_event_with_all_its_fields(name):
    rules, page = GAMES[name].rules, pages()[f"{name}.md"]
    actions, events = page.split("\n## Actions\n")[1].split("\n## Public events\n")
    for section, structs in [(actions, rules.action_types), (events, rules.event_types)]:
        for struct in structs:
            entry = section.split(f"### `{struct.__struct_config__.tag}`\n")[1].split("\n##")[0]
            for field in msgspec.structs.fields(struct):
                assert f"| `{field.encode_name}` |" in entry
