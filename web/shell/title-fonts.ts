/** A game's display fonts. They are fetched once the table is up; until then a system font does. */
import { useEffect } from "preact/hooks";

const WAIT_MS = 1500;
const asked = new Set<string>();

function load(name: string): void {
  if (asked.has(name)) return;
  asked.add(name);
  // The Latin fonts are heavy already. The Chinese ones look better made bold by the browser.
  const weight = name.endsWith(".en") ? "100 900" : "400";
  new FontFace(name, `url(static/fonts/${name}.woff)`, { weight })
    .load()
    .then((font) => document.fonts.add(font))
    .catch(() => asked.delete(name));
}

/** Returns the families, for the style sheets' `--titles`. */
export function useTitleFonts(game: string, language: string, isShown: boolean): string {
  const names = [...new Set([`${game}.en`, `${game}.${language}`])];
  useEffect(() => {
    if (!isShown) return;
    const timer = setTimeout(() => names.forEach(load), WAIT_MS);
    return () => clearTimeout(timer);
  }, [game, language, isShown]);
  return names.map((name) => `"${name}"`).join(", ");
}
