"""What the front page says of a game. Parsing its whole catalogues would hold the server up."""

from importlib import resources

from gamenight.words.catalogue import LANGUAGES


def lid_messages(package: str, *message_ids: str) -> list[dict[str, str]]:
    """Each of these messages of the game's `box.ftl`, by language. They take no variables."""
    from fluent.runtime import FluentBundle, FluentResource

    found: list[dict[str, str]] = [{} for _ in message_ids]
    for language in LANGUAGES:
        file = resources.files(package) / "locales" / language / "box.ftl"
        bundle = FluentBundle([language])
        bundle.add_resource(FluentResource(file.read_text("utf-8")))
        for texts, message_id in zip(found, message_ids, strict=True):
            pattern = bundle.get_message(message_id).value
            assert pattern is not None
            texts[language] = str(bundle.format_pattern(pattern)[0])
    return found
