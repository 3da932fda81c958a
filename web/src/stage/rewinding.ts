/** Shows a position in the middle of a move. The table says what each event changed, and this reverts it. */

import type { Change, GameEvent, Position, SeatPosition } from "../protocol.gen";

function removeOne(items: string[], item: string): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

function revert(seat: SeatPosition, change: Change): void {
  if ("item" in change) {
    const wasThere = change.added_to.some((list) => removeOne(seat[list], change.item));
    if (wasThere && change.taken_from) seat[change.taken_from].push(change.item);
  } else if ("index" in change) seat[change.field][change.index] -= change.amount;
  else seat[change.field] = Math.max((seat[change.field] ?? 0) - change.amount, 0);
}

/**
 * Returns the position after a move, without the `pending` events, which have not been animated yet.
 * A seat keeps its score from `before` the move until its last gain has been shown.
 */
export function rewound(after: Position, pending: GameEvent[], before?: Position): Position {
  if (!pending.length) return after;
  const view = structuredClone(after);
  for (const event of pending.toReversed()) {
    const seat = view.seats[event.seat];
    if ("changes" in event) for (const change of event.changes) revert(seat, change);
    if (event.kind === "gain" && before) seat.score = before.seats[event.seat].score;
    if (event.kind === "draft_begins") hideDice(view);
  }
  return view;
}

/** Takes the dice out of the view, so that the screen stays on the deal until they are seen to be rolled. */
function hideDice(view: Position): void {
  view.phase = "filling";
  for (const seat of view.seats) Object.assign(seat, { dice: [], coaster: [] });
}
