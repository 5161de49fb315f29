// Cuts each game's display fonts down to the letters that its titles can hold.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");
const source = join(root, "src/gamenight");
const cache = join(root, "node_modules/.cache/fonts");
const SCRIPTS = { en: "latin", "zh-TW": "chinese-traditional", "zh-CN": "chinese-simplified" };
const FONTS = {
  munchkin: { en: "lilita-one", "zh-TW": "huninn", "zh-CN": "zcool-kuaile" },
  bristol: { en: "im-fell-english", "zh-TW": "iansui", "zh-CN": "zcool-xiaowei" },
};
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));

function textsIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

/** The catalogues and the cards' names. Any other letter, as in a player's name, falls back. */
function lettersOf(game, language) {
  const folder = join(source, "games", game);
  const messages = [join(source, "words"), folder].flatMap((one) =>
    textsIn(join(one, "locales", language), /\.ftl$/),
  );
  const name = new RegExp(`^name = .*\\b${language} = "(.*?)"`, "gm");
  const names = textsIn(folder, /^(?!.*\blocales\b).*\.toml$/).flatMap((text) =>
    [...text.matchAll(name)].map((match) => match[1]),
  );
  const letters = new Set([ASCII, ...messages, ...names].join(""));
  return [...letters].sort().join("");
}

/** WOFF, because packing WOFF2 would add seconds to every build. */
async function cutDown(font, script, letters) {
  const file = `node_modules/@fontsource/${font}/files/${font}-${script}-400-normal.woff`;
  const whole = readFileSync(join(root, file));
  const kept = join(cache, createHash("sha256").update(whole).update(letters).digest("hex"));
  if (existsSync(kept)) return readFileSync(kept);
  const cut = await subsetFont(whole, letters, { targetFormat: "woff" });
  mkdirSync(cache, { recursive: true });
  writeFileSync(`${kept}.${process.pid}`, cut);
  renameSync(`${kept}.${process.pid}`, kept);
  return cut;
}

/** Yields names and contents: each font as `GAME.LANGUAGE.woff`, and its licence. */
export async function* buildFonts() {
  for (const [game, fonts] of Object.entries(FONTS)) {
    for (const [language, font] of Object.entries(fonts)) {
      const letters = lettersOf(game, language);
      yield [`${font}.txt`, readFileSync(join(root, `node_modules/@fontsource/${font}/LICENSE`))];
      yield [`${game}.${language}.woff`, await cutDown(font, SCRIPTS[language], letters)];
    }
  }
}
