/** Draws the picture of a result, in the colours and fonts of its game. */
import { seatColour } from "../ui/Avatar";
import type { IconName } from "../ui/Icon";
import type { PictureName } from "../ui/Picture";
import { box, loadSvg, type Pen, type TextStyle, wrap, write } from "./canvas";

interface Portrait {
  seat: number;
  face: IconName | PictureName | undefined;
}

export interface Contents {
  table: string;
  subtitle: string;
  verdict: string;
  winners: Portrait[];
  honours: (Portrait & { name: string; title: string; fact: string })[];
  scoreHeading: string;
  score: (Portrait & { name: string; run: string; wins: string })[];
  rivalries: string[];
}

const [WIDTH, MARGIN, GAP] = [1080, 48, 20];
const [MIDDLE, INNER] = [WIDTH / 2, WIDTH - 2 * MARGIN];
const COLUMN = (INNER - GAP) / 2;
const [INK, PAPER, RED, GOLD] = ["#1c130c", "#f8edd2", "#9c1812", "#f2b544"];
const CROWN = [
  [-0.85, 0],
  [-1.15, 1.1],
  [-0.5, 0.65],
  [0, 1.4],
  [0.5, 0.65],
  [1.15, 1.1],
  [0.85, 0],
] as const;
const WINNERS_Y = 400;

export async function drawResult(
  theme: CSSStyleDeclaration,
  contents: Contents,
): Promise<HTMLCanvasElement> {
  const canvas = document.createElement("canvas");
  const painter = new Painter(canvas.getContext("2d") as Pen, theme, contents);
  await painter.load();
  // The first pass only finds the height. Setting a canvas's size clears it.
  canvas.height = painter.paintContents();
  canvas.width = WIDTH;
  painter.paintBackground(canvas.height);
  painter.paintContents();
  return canvas;
}

class Painter {
  private readonly faces = new Map<Portrait["face"], HTMLImageElement | null>();
  private tombstone: HTMLImageElement | null = null;
  private readonly heading: TextStyle;
  private readonly body: TextStyle;

  constructor(
    private readonly pen: Pen,
    private readonly theme: CSSStyleDeclaration,
    private readonly contents: Contents,
  ) {
    const family = [this.themed("titles"), this.themed("display")].filter(Boolean).join(", ");
    this.heading = { size: 40, family, colour: this.themed("accent"), bold: true, align: "center" };
    this.body = { size: 30, family: this.themed("body"), colour: this.themed("text") };
  }

  async load(): Promise<void> {
    const { winners, honours, score } = this.contents;
    const faces = new Set([...winners, ...honours, ...score].map(({ face }) => face));
    const tombstone = winners.length ? null : loadSvg("gi:tombstone", this.heading.colour);
    const font = `700 40px ${this.heading.family}`;
    await Promise.allSettled([
      document.fonts.load(font, JSON.stringify(this.contents)),
      ...[...faces].map(async (face) =>
        this.faces.set(face, await loadSvg(face ?? "gi:person", INK)),
      ),
    ]);
    this.tombstone = await tombstone;
  }

  paintBackground(height: number): void {
    const { pen } = this;
    pen.fillStyle = this.themed("night");
    pen.fillRect(0, 0, WIDTH, height);
    const glow = pen.createRadialGradient(MIDDLE, WINNERS_Y, 60, MIDDLE, WINNERS_Y, 640);
    glow.addColorStop(0, `${GOLD}70`);
    glow.addColorStop(1, `${GOLD}00`);
    pen.fillStyle = glow;
    pen.beginPath();
    for (let ray = 0; ray < 18; ray++) {
      pen.moveTo(MIDDLE, WINNERS_Y);
      pen.arc(MIDDLE, WINNERS_Y, 700, (ray * Math.PI) / 9, ((ray + 0.5) * Math.PI) / 9);
    }
    pen.fill();
    pen.strokeStyle = this.heading.colour;
    pen.lineWidth = 4;
    pen.strokeRect(16, 16, WIDTH - 32, height - 32);
  }

  /** Returns the height that it needed. */
  paintContents(): number {
    const { pen, heading, contents } = this;
    const centred: TextStyle = { ...this.body, align: "center" };
    write(pen, contents.table, MIDDLE, 92, INNER, { ...centred, size: 64, bold: true });
    write(pen, contents.subtitle, MIDDLE, 158, INNER, { ...centred, size: 32 });
    this.paintWinners();
    const sizes = [80, 64, 52].map((size) => ({ ...heading, size }));
    const onOneLine = sizes.find((how) => wrap(pen, contents.verdict, INNER, how).length === 1);
    const verdict = onOneLine ?? { ...heading, size: 52 };
    let y = this.paragraph(contents.verdict, MIDDLE, WINNERS_Y + 168, INNER, verdict) + 30;
    y = this.paintScore(this.paintHonours(y) + 50) + 16;
    for (const sentence of contents.rivalries)
      y = this.paragraph(sentence, MIDDLE, y, INNER, centred);
    write(pen, "gamenight", MIDDLE, y + 44, INNER, { ...heading, size: 26 });
    return Math.ceil(y + 92);
  }

  private paintWinners(): void {
    const { pen, tombstone } = this;
    const { winners } = this.contents;
    if (!winners.length && tombstone)
      pen.drawImage(tombstone, MIDDLE - 150, WINNERS_Y - 170, 300, 300);
    const step = Math.min(290, INNER / winners.length);
    winners.forEach((winner, index) => {
      const [x, radius] = [MIDDLE + (index - (winners.length - 1) / 2) * step, step * 0.45];
      this.paintPortrait(winner, x, WINNERS_Y + 10, radius, this.heading.colour);
      this.paintCrown(x, WINNERS_Y + 10 - radius * 0.9, radius * 0.42);
    });
  }

  private paintCrown(x: number, base: number, size: number): void {
    const { pen } = this;
    pen.beginPath();
    for (const [across, up] of CROWN) pen.lineTo(x + across * size, base - up * size);
    pen.closePath();
    pen.fillStyle = GOLD;
    pen.strokeStyle = INK;
    pen.lineWidth = size / 9;
    pen.lineJoin = "round";
    pen.fill();
    pen.stroke();
  }

  private paintHonours(top: number): number {
    const { pen } = this;
    const factStyle = { ...this.body, size: 26, colour: INK };
    const titleStyle: TextStyle = { ...this.heading, colour: RED, align: "left" };
    const room = COLUMN - 150;
    let y = top;
    for (const row of inRows(this.contents.honours)) {
      const lines = Math.max(...row.map(([{ fact }]) => wrap(pen, fact, room, factStyle).length));
      const height = 118 + lines * 34;
      for (const [honour, x] of row) {
        box(pen, x + 4, y + 7, COLUMN, height, "#0008");
        box(pen, x - 3, y - 3, COLUMN + 6, height + 6, INK);
        box(pen, x, y, COLUMN, height, PAPER);
        this.paintPortrait(honour, x + 68, y + height / 2, 50, INK);
        write(pen, honour.name, x + 134, y + 32, room, { ...factStyle, size: 28, bold: true });
        write(pen, honour.title, x + 134, y + 74, room, titleStyle);
        this.paragraph(honour.fact, x + 134, y + 102, room, factStyle);
      }
      y += height + GAP;
    }
    return y;
  }

  private paintScore(top: number): number {
    const { pen, body, heading } = this;
    write(pen, this.contents.scoreHeading, MIDDLE, top, INNER, { ...heading, family: body.family });
    let y = top + 44;
    for (const row of inRows(this.contents.score)) {
      for (const [line, x] of row) {
        box(pen, x, y, COLUMN, 84, this.themed("raised"));
        this.paintPortrait(line, x + 48, y + 42, 30, INK);
        write(pen, line.name, x + 94, y + (line.run ? 28 : 43), 230, { ...body, bold: true });
        write(pen, line.run, x + 94, y + 61, 230, { ...body, size: 22, colour: heading.colour });
        const wins: TextStyle = { ...body, size: 36, colour: heading.colour, bold: true };
        write(pen, line.wins, x + COLUMN - 22, y + 43, 130, { ...wins, align: "right" });
      }
      y += 84 + 12;
    }
    return y;
  }

  private paintPortrait({ seat, face }: Portrait, x: number, y: number, r: number, rim: string) {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.arc(x, y, r, 0, 2 * Math.PI);
    pen.strokeStyle = rim;
    pen.lineWidth = r / 7;
    pen.stroke();
    pen.fillStyle = seatColour(seat);
    pen.fill();
    pen.clip();
    const image = this.faces.get(face);
    // As in an avatar: a bust fills the circle, and an icon sits inside it.
    const [half, drop] = face?.includes("/") ? [r, r / 10] : [r * 0.68, 0];
    if (image) pen.drawImage(image, x - half, y - half + drop, 2 * half, 2 * half);
    pen.restore();
  }

  /** Returns where it ends. */
  private paragraph(text: string, x: number, top: number, room: number, how: TextStyle): number {
    const [lines, leading] = [wrap(this.pen, text, room, how), how.size * 1.3];
    for (const [index, line] of lines.entries()) {
      write(this.pen, line, x, top + (index + 0.5) * leading, room, how);
    }
    return top + lines.length * leading;
  }

  private themed(variable: string): string {
    return this.theme.getPropertyValue(`--${variable}`).trim();
  }
}

/** Two to a row, each with its left edge. One that is left over is centred. */
function inRows<T>(items: readonly T[]): [T, number][][] {
  return Array.from({ length: Math.ceil(items.length / 2) }, (_, number) => {
    const row = items.slice(2 * number, 2 * number + 2);
    const left = row.length > 1 ? MARGIN : MIDDLE - COLUMN / 2;
    return row.map((item, column) => [item, left + column * (COLUMN + GAP)]);
  });
}
