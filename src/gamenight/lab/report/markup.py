"""Builds HTML in which text stays text."""

from html import escape


class Html(str):
    """Markup. Any other string is text, and is escaped."""

    __slots__ = ()


def tag(name: str, /, *children: str, **attributes: object) -> Html:
    """`tag("p.note", text)` is a paragraph of that class."""
    name, *classes = name.split(".")
    if any(classes):
        attributes["class"] = " ".join(filter(None, classes))
    opening = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    inside = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    return Html(f"<{name}{opening}>" if name == "meta" else f"<{name}{opening}>{inside}</{name}>")
