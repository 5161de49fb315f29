/** Text, boxes and SVG pictures on a canvas. */
import { type IconName, iconAddress } from "../ui/Icon";
import { type PictureName, pictureAddress } from "../ui/Picture";

export type Pen = CanvasRenderingContext2D;

export interface TextStyle {
  size: number;
  family: string;
  colour: string;
  bold?: boolean;
  align?: CanvasTextAlign;
}

const LEAST_SHRINK = 0.6;
/** Chinese has no spaces, and reads best if it is broken after a comma. */
const CLAUSE = /.[^，、]*[，、]?/gu;
/** A word, or a single character of Chinese, with any punctuation that may not begin a line. */
const UNBREAKABLE = /(?:[^\s\u2e80-\uffef]+|.)[，。、）！？\s]*/gu;

function choose(pen: Pen, { size, family, colour, bold, align }: TextStyle): void {
  pen.font = `${bold ? 700 : 400} ${size}px ${family}`;
  pen.fillStyle = colour;
  pen.textAlign = align ?? "left";
  pen.textBaseline = "middle";
}

/** One line. If it is too wide it gets smaller, and then narrower. */
export function write(pen: Pen, text: string, x: number, y: number, room: number, how: TextStyle) {
  choose(pen, how);
  const shrink = Math.max(LEAST_SHRINK, Math.min(1, room / pen.measureText(text).width));
  choose(pen, { ...how, size: Math.floor(how.size * shrink) });
  pen.fillText(text, x, y, room);
}

export function wrap(pen: Pen, text: string, room: number, how: TextStyle): string[] {
  choose(pen, how);
  const lines: string[] = [];
  let line = "";
  const fits = (part: string) => pen.measureText(part.trimEnd()).width <= room;
  const pieces = (text.match(CLAUSE) ?? []).flatMap((clause) =>
    fits(clause) ? clause : (clause.match(UNBREAKABLE) ?? []),
  );
  for (const piece of pieces) {
    if (line && !fits(line + piece)) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, fill: string) {
  const [right, bottom, radius] = [x + width, y + height, 22];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/** Null if it cannot be fetched. It is given a size, without which some browsers draw no SVG. */
export async function loadSvg(
  name: IconName | PictureName,
  colour: string,
): Promise<HTMLImageElement | null> {
  try {
    const address = name.startsWith("gi:")
      ? iconAddress(name as IconName)
      : pictureAddress(name as PictureName);
    const source = await (await fetch(address)).text();
    const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    for (const side of ["width", "height"]) svg.setAttribute(side, "512");
    svg.setAttribute("color", colour);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    return image;
  } catch {
    return null;
  }
}
