import type { Mark } from "../marks";

/**
 * A thing held in the fist, drawn about the grip, within x = ±17 and up to y = -58.
 * `foot` is how far below the grip a long staff reaches: the floor, or the foot of a bust.
 */
export type Tool = (foot: number) => Mark[];
