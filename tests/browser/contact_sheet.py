"""Renders a game's pictures on one labelled sheet: large, and at hand size on light and dark.

Run `node web/build.mjs` first.
"""

import argparse
from base64 import b64encode
from html import escape
from pathlib import Path

from tests.browser.support.server_and_browser import chromium

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "web/pictures"
BUILT = ROOT / "src/gamenight/server/static/pictures"
STYLE = """
body { margin: 0; background: #241c30; color: #fff3d6; font: 13px sans-serif }
main { display: inline-grid; gap: 8px; padding: 8px }
figure { margin: 0 }
img { display: block; background: #fbe3c0; border-radius: 6px }
figcaption { display: flex; gap: 4px; align-items: center; padding-top: 4px }
figcaption img { height: 44px }
figcaption img + img { background: #43364f }
"""


def weight(picture: Path) -> int:
    return picture.with_suffix(".svg.gz").stat().st_size


def figure(picture: Path, size: int) -> str:
    image = f'<img src="data:image/svg+xml;base64,{b64encode(picture.read_bytes()).decode()}"'
    return (
        f'<figure style="width:{size}px">{image} width="{size}"><figcaption>{image}>{image}>'
        f"{escape(picture.stem)}</figcaption></figure>"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[path.parent.name for path in SOURCES.glob("*/parts.svg")])
    parser.add_argument("names", nargs="*", help="groups or ids (default: every picture)")
    parser.add_argument("--out", type=Path, required=True, help="a .png or .jpg file")
    parser.add_argument("--size", type=int, default=360, help="a large picture's width in pixels")
    parser.add_argument("--columns", type=int, default=4)
    args = parser.parse_args()

    sources = sorted((SOURCES / args.game).glob("*/*.svg"))
    chosen = [] if args.names else sources
    for name in args.names:
        found = [path for path in sources if name in (path.stem, path.parent.name)]
        if not found:
            parser.error(f"{args.game} has no picture or group called {name}")
        chosen += found
    pictures = [BUILT / args.game / path.name for path in chosen]
    for source, picture in zip(chosen, pictures, strict=True):
        if not picture.exists() or picture.stat().st_mtime < source.stat().st_mtime:
            parser.error(f"{source.name} has changed: run node web/build.mjs")

    figures = "".join(figure(picture, args.size) for picture in pictures)
    columns = f"grid-template-columns:repeat({args.columns},auto)"
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(f'<style>{STYLE}</style><main style="{columns}">{figures}</main>')
        page.locator("main").screenshot(path=args.out)
    print(f"{len(pictures)} pictures, {sum(map(weight, pictures)) / 1000:.1f} KB gzipped")


if __name__ == "__main__":
    main()
