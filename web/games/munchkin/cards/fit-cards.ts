/**
 * Lays cards out to fill a box. Layouts are tried on the page itself, from the most generous down,
 * because only the browser knows how these words wrap in this device's font.
 */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * `mixed` is the full text, but the brief on a card that is too wordy. `tight` is the brief without
 * a card's worth, `bare` without its kind too, and `name` is a tile with no brief.
 */
type Detail = "full" | "mixed" | "brief" | "tight" | "bare" | "name";

interface Layout {
  detail: Detail;
  /** The picture lies above the text, or beside it. */
  shape: "upright" | "wide";
  font: number;
  columns: number;
  width: number;
  height: number;
}

const GAP = 4;
const TOUCH = 44;
const LEAST_FONT = 11;
/** With the least area of a card, in square ems, at which each is worth trying. */
const STEPS: [detail: Detail, font: number, area: number][] = [
  ["full", 18, 130],
  ["full", 15, 130],
  ["full", 13, 120],
  ["mixed", 14, 180],
  ["mixed", 12, 115],
  ["brief", 16, 90],
  ["brief", 14, 85],
  ["brief", 13, 75],
  ["brief", 12, 60],
  ["brief", LEAST_FONT, 45],
  ["tight", LEAST_FONT, 32],
  ["bare", LEAST_FONT, 32],
];
type Range = [least: number, most: number];
/** The shapes that suit each amount of text, best first, with their widths and heights in ems. */
const SHAPES: Record<Detail, [shape: Layout["shape"], width: Range, height: Range][]> = {
  full: [["upright", [8.5, 14], [12, 19]]],
  mixed: [
    ["upright", [8.5, 14], [12, 21]],
    ["wide", [15, 26], [7, 9]],
  ],
  brief: [
    ["upright", [6, 11], [7.5, 14]],
    ["wide", [10, 20], [4, 6.2]],
  ],
  tight: [
    ["upright", [6, 11], [7, 14]],
    ["wide", [10, 20], [4, 6.2]],
  ],
  bare: [["wide", [7.5, 20], [4, 7]]],
  name: [],
};
/** Briefs stay while no more than this share of them is cut short. */
const MOST_CUT = 0.4;

/** The grid's children are fitted again when its size or `contents` changes. */
export function useFittedCards(contents: string): RefObject<HTMLDivElement | null> {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return;
    let fitted = "";
    const refit = () => {
      const size = `${element.offsetWidth} ${element.offsetHeight}`;
      if (size !== fitted) fit(element);
      fitted = size;
    };
    refit();
    const sizes = new ResizeObserver(refit);
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [contents]);
  return grid;
}

function fit(grid: HTMLElement): void {
  const faces = [...grid.querySelectorAll<HTMLElement>(".card")];
  const last = grid.lastElementChild as HTMLElement | null;
  if (!last) return;
  const cells = cellsFor(faces.length, grid.offsetWidth, grid.offsetHeight);
  const layouts = layoutsFor(cells);
  const isInside = () => last.offsetTop + last.offsetHeight <= grid.offsetHeight - 1;
  const cut = () => faces.filter((face) => face.scrollHeight > face.clientHeight + 1);
  const mark = (name: string, some: HTMLElement[]) => {
    for (const face of faces) face.toggleAttribute(name, some.includes(face));
  };
  const hasRoom = (layout: Layout) => {
    const isMixed = layout.detail === "mixed";
    mark("data-wordy", []);
    apply(grid, layout, isMixed ? "0px" : "min-content");
    if (isMixed) mark("data-wordy", cut());
    if (!isInside() || cut().length > 0) return false;
    return faces.every((face) => face.scrollWidth <= face.clientWidth + 1);
  };
  mark("data-cut", []);
  if (!layouts.some(hasRoom)) {
    let best = { layout: tiles(cells), cut: faces.length * MOST_CUT };
    for (const layout of layouts.filter(({ detail }) => detail === "tight" || detail === "bare")) {
      apply(grid, layout, `${TOUCH}px`);
      if (cut().length < best.cut) best = { layout, cut: cut().length };
    }
    apply(grid, best.layout, `${TOUCH}px`);
  }
  mark("data-cut", cut());
  grid.toggleAttribute("data-scrolls", !isInside());
}

type Cell = Pick<Layout, "columns" | "width" | "height">;

/** Each way to divide the box that leaves a card wide enough to touch. */
function cellsFor(count: number, width: number, height: number): Cell[] {
  const share = (length: number, parts: number) => Math.floor((length - GAP) / parts - GAP);
  const most = Math.max(1, Math.min(count, Math.floor((width - GAP) / (TOUCH + GAP))));
  return Array.from({ length: most }, (_, index) => ({
    columns: index + 1,
    width: share(width, index + 1),
    height: share(height, Math.ceil(count / (index + 1))),
  }));
}

function layoutsFor(cells: Cell[]): Layout[] {
  return STEPS.flatMap(([detail, font, area]) =>
    SHAPES[detail].flatMap(([shape, widths, heights]) =>
      cells
        .filter(({ width, height }) => width >= widths[0] * font && height >= heights[0] * font)
        .map(({ columns, width, height }) => ({
          detail,
          shape,
          font,
          columns,
          width: Math.min(width, widths[1] * font),
          height: Math.min(height, heights[1] * font),
        }))
        .filter(({ width, height }) => width * height >= area * font * font)
        .sort((one, other) => other.width * other.height - one.width * one.height)
        .slice(0, 2),
    ),
  );
}

/** The squarest that can be had. Too many to touch at once make the box scroll. */
function tiles(cells: Cell[]): Layout {
  const side = ({ width, height }: Cell) => Math.min(width, height * 1.2);
  const cell = cells.reduce((best, one) => (side(one) > side(best) ? one : best));
  const height = Math.max(TOUCH, Math.min(cell.height, cell.width * 1.4));
  const width = Math.min(cell.width, height * 2);
  return { detail: "name", shape: "upright", font: LEAST_FONT, ...cell, width, height };
}

/** Rows are of one height, unless `least` lets a wordy row take what the others can spare. */
function apply(grid: HTMLElement, layout: Layout, least: string): void {
  const { detail, shape, font, columns, width, height } = layout;
  const rows = Math.ceil(grid.children.length / columns);
  const spare = grid.offsetHeight - rows * (height + GAP) + GAP;
  Object.assign(grid.dataset, { detail, shape });
  Object.assign(grid.style, {
    gridTemplateColumns: `repeat(${columns}, ${width}px)`,
    gridAutoRows: `minmax(${least}, 1fr)`,
    gap: `${GAP}px`,
    padding: `${Math.max(GAP, spare / 2)}px 0`,
    fontSize: `${font}px`,
  });
}
