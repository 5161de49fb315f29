import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def example(page):
    """The first Python block of a page of the manual."""
    return re.search(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]
