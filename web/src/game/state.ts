/** The game on screen. Only what the server has stored is ever shown. */

import { batch, computed, signal } from "@preact/signals";
import { call } from "../api";
import { tokens } from "../kept";
import type { Answer, Box, GameEvent, Scene, View } from "../types";
import { chairName } from "../words";

export const gameId = signal("");
export const answer = signal<Answer | null>(null);
export const box = signal<Box | null>(null);
/** The events of the set-up, then of each move. */
export const log = signal<GameEvent[][]>([]);
export const connected = signal(true);
export const busy = signal(false);
/** The die in hand: unplaced, or lifted from a space. */
export const held = signal<{ face: number; from?: string; place?: number } | null>(null);
export const sketching = signal(false);
export const review = signal<{ at: number; view: View } | null>(null);

const phone = matchMedia("(max-width: 999px)");
export const narrow = signal(phone.matches);
phone.addEventListener("change", () => {
  narrow.value = phone.matches;
});

export function reset(id: string): void {
  batch(() => {
    gameId.value = id;
    answer.value = box.value = held.value = review.value = null;
    log.value = [];
    sketching.value = busy.value = false;
    connected.value = true;
  });
}

function loaded<T>(value: T | null): T {
  if (value === null) throw new Error("no game is loaded");
  return value;
}

export const live = () => loaded(answer.value);
export const page = () => live()._page;
export const printed = () => loaded(box.value);
export const token = (): string | undefined => tokens.signal.value[gameId.value] || undefined;
export const nameOf = (seat: number) => chairName(page().chairs, seat);
export const ofGame = <T>(path: string, body?: unknown) =>
  call<T>(`/_/games/${encodeURIComponent(gameId.value)}${path}`, body, token());

export const sketch = computed(() => (sketching.value ? answer.value?._page.ahead?.sketch : undefined));

/** A past position, a plan laid out ahead, or the game as it stands. */
export function scene(): Scene {
  if (review.value) return { view: review.value.view, legal: [], aids: {} };
  const asked = !page().by_orders;
  return (
    sketch.value ?? {
      view: live().view,
      legal: asked ? live().legal : [],
      aids: (asked && page().aids) || {},
    }
  );
}

/** Whose tavern fills the middle: round one screen, the one whose decision comes next. */
export function shownSeat(): number {
  const { to_move, seats } = scene().view;
  const order = seats.map((_, step) => ((to_move ?? 0) + step) % seats.length);
  return review.value ? order[0] : (order.find((seat) => page().chairs[seat].mine) ?? order[0]);
}

export const can = (move: string) => scene().legal.includes(move);
export const legalLike = (beginning: string) =>
  scene().legal.filter((move) => move === beginning || move.startsWith(`${beginning} `));
