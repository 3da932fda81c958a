/** The coach's state at one table. A dialog is outside its context, so pieces there get no marks. */

import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Analysis, Move } from "../protocol.gen";
import { type Badge, badgeFor, type Drawing, type Ghost, ghostsOn, NOTHING_DRAWN } from "./advice";

export class Coach {
  readonly drawing = signal(NOTHING_DRAWN);
  /** The position for which a hint was asked: after `at` moves, in the review or in the live game. */
  readonly asked = signal<{ at: number; inReview: boolean } | null>(null);
  /** The analysis of the finished game, once it has arrived. */
  readonly analysis = signal<Analysis | null>(null);
  /** The position of the review at which its summary is shown. */
  readonly summaryAt = signal<number | null>(null);
}

export const CoachContext = createContext<Coach | null>(null);

export function useCoach(): Coach {
  const coach = useContext(CoachContext);
  if (!coach) throw new Error("this is drawn outside a table");
  return coach;
}

/** Draws these moves on the table for as long as the component is on screen. */
export function useDrawing(sequence: Move[], without: Move[] = []): void {
  const { drawing } = useCoach();
  useLayoutEffect(() => {
    const own = { sequence, without };
    drawing.value = own;
    return () => {
      if (drawing.peek() === own) drawing.value = NOTHING_DRAWN;
    };
  }, [JSON.stringify([sequence, without])]);
}

/** Selects a part of the drawing. The component is redrawn only when that part changes. */
function useDrawn<T>(select: (drawing: Drawing) => T): T {
  const coach = useContext(CoachContext);
  return JSON.parse(computed(() => JSON.stringify(select(coach?.drawing.value ?? NOTHING_DRAWN))).value);
}

export const useGhosts = (space: string): Ghost[] => useDrawn((drawing) => ghostsOn(drawing, space));
export const useBadge = (is: (move: Move) => boolean): Badge | null =>
  useDrawn((drawing) => badgeFor(drawing, is));
export const useIsAdvisedNext = (verb: Move["verb"]): boolean =>
  useDrawn(({ sequence }) => sequence[0]?.verb === verb);
/** Returns the texts of the advised moves that match `is`. */
export const useAdvised = (is: (move: Move) => boolean): string[] =>
  useDrawn(({ sequence }) => sequence.filter(is).map(({ text }) => text));
