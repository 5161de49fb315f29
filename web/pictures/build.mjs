// Makes each GAME/GROUP/ID.svg stand alone (docs/pictures.md). Classes become attributes, because
// the server's Content-Security-Policy forbids inline styles.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const sources = dirname(fileURLToPath(import.meta.url));
const element = (tag, attributes, ...children) => ({ tag, attributes, children });
const withAttributes = (node, more) => ({ ...node, attributes: { ...node.attributes, ...more } });
const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** Pictures hold elements and double-quoted attributes, and no text but their titles. */
function parse(path) {
  const text = readFileSync(path, "utf8").replace(/<!--.*?-->|<title>.*?<\/title>/gs, "");
  const open = [element("", {})];
  const tokens = /<(\/?)(\w+)((?:\s+[\w:-]+="[^"]*")*)\s*(\/?)>|\S.{0,40}/g;
  for (const [token, closes, tag, written, isEmpty] of text.matchAll(tokens)) {
    if (!tag || (closes && open.pop().tag !== tag)) throw new Error(`${path}: unexpected ${token}`);
    if (closes) continue;
    const pairs = [...written.matchAll(/([\w:-]+)="([^"]*)"/g)].map((pair) => pair.slice(1));
    const node = element(tag, Object.fromEntries(pairs));
    if (tag === "style" || node.attributes.style)
      throw new Error(`${path}: use classes, not styles`);
    open.at(-1).children.push(node);
    if (!isEmpty) open.push(node);
  }
  if (open.length > 1) throw new Error(`${path}: <${open.at(-1).tag}> is not closed`);
  return open[0].children[0];
}

function readPalette(path) {
  const rules = readFileSync(path, "utf8")
    .replace(/\/\*.*?\*\//gs, "")
    .matchAll(/\.([\w-]+)\s*\{(.*?)\}/gs);
  const declared = (body) => [...body.matchAll(/([\w-]+):\s*([^;]+)/g)].map((m) => m.slice(1));
  return new Map([...rules].map(([, name, body]) => [name, Object.fromEntries(declared(body))]));
}

function print({ tag, attributes, children }) {
  const written = Object.entries(attributes)
    .filter(([name, value]) => value !== undefined && !name.startsWith("--"))
    .map(([name, value]) => {
      const short = String(value).replace(/\s+/g, " ").trim();
      return ` ${name}="${name === "d" ? short.replace(/ ?([a-z]) ?| (-)/gi, "$1$2") : short}"`;
    });
  const end = children.length ? `>${children.map(print).join("")}</${tag}>` : "/>";
  return `<${tag}${written.join("")}${end}`;
}

/** A line in the fill's colour, with an outline on both sides. */
function tube({ tag, attributes: { d, fill, transform, ...rest } }) {
  const [inner, outer] = rest["--tube"].split(" ");
  return element(
    "g",
    { fill: "none", transform },
    element(tag, { d, "stroke-width": outer }),
    element(tag, { d, "stroke-width": inner, stroke: fill }),
  );
}

/** The shape in its shade, under a shifted copy in its colour, under its outline. */
function shaded({ tag, attributes: { fill, transform, id, ...rest } }, clip) {
  const shape = element(tag, rest);
  const lit = { fill, stroke: "none", transform: `translate(${rest["--light"]})` };
  return element(
    "g",
    { transform, id },
    element("clipPath", { id: clip }, shape),
    withAttributes(shape, { fill: rest["--shade"], stroke: "none" }),
    element("g", { "clip-path": `url(#${clip})` }, withAttributes(shape, lit)),
    withAttributes(shape, { fill: "none" }),
  );
}

function standalone(path, palette, parts) {
  const source = parse(path);
  const known = new Set(flatten(source).map((node) => node.attributes.id));
  const used = [];
  let clips = 0;

  function include(id) {
    if (known.has(id)) return;
    if (!parts.has(id)) throw new Error(`${path}: parts.svg has no part called ${id}`);
    for (const node of flatten(parts.get(id))) known.add(node.attributes.id);
    used.push(resolve(parts.get(id)));
  }

  function resolve({ tag, attributes: { class: classes = "", ...own }, children }) {
    const styles = (classes.match(/\S+/g) ?? []).map((name) => {
      if (!palette.has(name)) throw new Error(`${path}: palette.css has no class called ${name}`);
      return palette.get(name);
    });
    const { "--layers": layers, ...attributes } = Object.assign({}, ...styles, own);
    if (layers) {
      const copy = (name) => resolve(element(tag, { ...attributes, ...palette.get(name) }));
      return element("g", {}, ...layers.split(" ").map(copy));
    }
    for (const [name, value] of Object.entries(attributes)) {
      const id = value.match(name === "href" ? /^#(.+)/ : /^url\(#(.+)\)/)?.[1];
      if (id) include(id);
    }
    const node = element(tag, attributes, ...children.map(resolve));
    if (node.attributes["--tube"]) return tube(node);
    if (!node.attributes["--light"]) return node;
    if (!node.attributes["--shade"]) throw new Error(`${path}: "${classes}" has no shade`);
    return shaded(node, `_${clips++}`);
  }

  const { attributes, children } = resolve(source);
  const silhouette = palette.get("silhouette");
  const drawing = silhouette
    ? [element("use", { href: "#_", ...silhouette }), element("g", { id: "_" }, ...children)]
    : children;
  const root = { xmlns: "http://www.w3.org/2000/svg", ...palette.get("picture"), ...attributes };
  return print(element("svg", root, element("defs", {}, ...used), ...drawing));
}

/** Two pictures in opposite corners of one. Each keeps its ids to itself. */
function pair(...halves) {
  const placed = halves.map((svg, at) =>
    svg
      .replace(/ id="|href="#|url\(#/g, `$&${"ab"[at]}`)
      .replace("<svg", `<svg x="${at * 48}" y="${at * 48}" width="72" height="72"`),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">${placed.join("")}</svg>`;
}

/** A Bristol remedy card offers two remedies, and there is a card for every pair. */
function addRemedyCards(pictures) {
  const files = readdirSync(join(sources, "bristol/remedies")).sort();
  for (const [at, first] of files.entries()) {
    for (const second of files.slice(at + 1)) {
      const halves = [first, second].map((file) => pictures.get(`bristol/${file}`));
      pictures.set(`bristol/${basename(first, ".svg")}-${second}`, pair(...halves));
    }
  }
}

/** Every picture's text, by "GAME/ID.svg". */
export function buildPictures() {
  const pictures = new Map();
  for (const game of readdirSync(sources)) {
    const folder = join(sources, game);
    if (!existsSync(join(folder, "palette.css"))) continue;
    const palette = readPalette(join(folder, "palette.css"));
    const shared = flatten(parse(join(folder, "parts.svg")));
    const parts = new Map(shared.map((node) => [node.attributes.id, node]));
    for (const file of readdirSync(folder, { recursive: true })) {
      if (!file.endsWith(".svg") || dirname(file) === ".") continue;
      const name = `${game}/${basename(file)}`;
      if (pictures.has(name)) throw new Error(`two pictures are called ${name}`);
      pictures.set(name, standalone(join(folder, file), palette, parts));
    }
  }
  addRemedyCards(pictures);
  return pictures;
}
