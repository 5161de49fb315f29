/** Chinese has no spaces, so a browser would break a card's name in the middle of a word. */

/** The characters that fit on a line of a small card. */
const LINE = 4;

/** A name in two parts, cut between words as near to its middle as can be. */
export function halves(name: string, language: string): [string, string] | null {
  if (!language.startsWith("zh") || name.length <= LINE || !Intl.Segmenter) return null;
  // Of two cuts that are as near, the later makes the first line the longer.
  const offCentre = (cut: number) => Math.abs(cut - name.length / 2 - 0.1);
  const [cut] = [...new Intl.Segmenter(language, { granularity: "word" }).segment(name)]
    .map(({ index }) => index)
    .filter((index) => Math.max(index, name.length - index) <= LINE)
    .sort((one, other) => offCentre(one) - offCentre(other));
  return cut && name.length - cut > 1 && cut > 1 ? [name.slice(0, cut), name.slice(cut)] : null;
}
