/**
 * The browser's Back closes the sheet on top. An open sheet adds one entry to the history, with the
 * page's own address. The entry stays when the sheet is closed in another way, because going back
 * from a script takes time, and could undo a link that is followed meanwhile.
 */
const ABOVE = "sheet";
const BELOW = "below-sheet";

/** How to close each open sheet. The top one is last. */
const sheets: (() => void)[] = [];
let addressAbove = history.state === ABOVE ? location.href : null;

/** Returns what to call once the sheet has gone. */
export function closeOnBack(close: () => void): () => void {
  sheets.push(close);
  addEntry();
  return () => sheets.splice(sheets.indexOf(close), 1);
}

function addEntry(): void {
  if (history.state === ABOVE) return;
  history.replaceState(BELOW, "");
  history.pushState(ABOVE, "");
  addressAbove = location.href;
}

addEventListener("popstate", () => {
  const isBack = history.state === BELOW && addressAbove === location.href;
  addressAbove = history.state === ABOVE ? location.href : null;
  if (!isBack) return;
  const close = sheets[sheets.length - 1];
  if (sheets.length > 1) addEntry();
  if (close) close();
  else history.back();
});
