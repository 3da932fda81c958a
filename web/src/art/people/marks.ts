import { INK, SHADOW } from "./palette";

/** One cut of the block: a path, with its colour and its line. */
export interface Mark {
  d: string;
  fill?: string;
  stroke?: string;
  /** The share of the stroke that is line work, and is thickened when a person is drawn small. */
  pen?: number;
  /** The share of the stroke that is the thing itself, such as a staff's girth. */
  girth?: number;
  opacity?: number;
}

const OUTER = 2.2;
const INNER = 1.1;

export const shape = (fill: string, d: string): Mark => ({ d, fill, pen: OUTER });
export const detail = (fill: string, d: string): Mark => ({ d, fill, pen: INNER });
export const flat = (fill: string, d: string, opacity?: number): Mark => ({ d, fill, opacity });
export const shade = (d: string): Mark => flat(SHADOW, d, 0.24);
export const line = (d: string, pen = INNER): Mark => ({ d, pen });
export const stripe = (stroke: string, d: string, girth = 1.6): Mark => ({ d, stroke, girth });

/** An outlined stroke: a staff, a cord, a sleeve. */
export const rod = (colour: string, d: string, girth = 3): Mark[] => [
  { d, stroke: INK, girth, pen: 3.4 },
  stripe(colour, d, girth),
];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** Equal circles, from their radius and a run of x, y pairs. */
export const dots = (radius: number, ...at: number[]): string =>
  at.map((x, i) => (i % 2 ? "" : oval(x, at[i + 1], radius))).join("");

/** The same small relative path, at a run of x, y pairs. */
export const repeat = (d: string, ...at: number[]): string =>
  at.map((x, i) => (i % 2 ? "" : `M${x} ${at[i + 1]}${d}`)).join("");

/** Short parallel strokes, stepping downwards. */
export const hatch = (x: number, y: number, count = 3): string =>
  Array.from({ length: count }, (_, i) => `M${x} ${y + i * 3.2}l4-2.4`).join("");

/** Carries a path on through x, y pairs in clockwise billows: fleece, foam, frills. */
export const billows = (radius: number, ...through: number[]): string =>
  through.map((x, i) => (i % 2 ? "" : `A${radius} ${radius} 0 0 1 ${x} ${through[i + 1]}`)).join("");

function reflect(command: string, value: number, index: number): number {
  if (command === "v") return value;
  if (command === "h") return -value;
  if (command !== "a") return index % 2 ? value : -value;
  const slot = index % 7;
  if (slot === 4) return 1 - value;
  return slot === 2 || slot === 5 ? -value : value;
}

/** A path together with its reflection in x = 0. */
export const both = (d: string): string =>
  d +
  d.replace(/([a-z])([^a-z]*)/gi, (_, command: string, rest: string) => {
    const values = rest.match(/-?(\d*\.\d+|\d+)/g) ?? [];
    return command + values.map((value, i) => reflect(command.toLowerCase(), Number(value), i)).join(" ");
  });
