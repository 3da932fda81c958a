/**
 * A position in the middle of a move: the one after it, less the events that are still on their way.
 * It only takes back what an event says was given, so it needs no rule, and ends in the table's own view.
 */

import type { BonusOption, GameEvent, SeatData, ViewData } from "../protocol.gen";

function takeOut(things: string[], thing: string): boolean {
  const place = things.indexOf(thing);
  if (place >= 0) things.splice(place, 1);
  return place >= 0;
}

function withholdGain(seat: SeatData, option: BonusOption): void {
  if ("amount" in option) seat[option.kind] = Math.max(seat[option.kind] - option.amount, 0);
  else if (option.kind === "counter_guest") seat.counter_guests--;
  else if (option.kind === "upgrade_area") takeOut(seat.upgraded, option.name);
  else if (option.kind === "side") takeOut(seat.sides, option.name);
  else if (option.kind === "card" && !takeOut(seat.deck_top, option.name))
    takeOut(seat.deck_unseen, option.name);
}

/** `before` is the position before the move, whose scores stand until the last gain has come. */
export function withheld(after: ViewData, pending: GameEvent[], before?: ViewData): ViewData {
  if (!pending.length) return after;
  const view = structuredClone(after);
  for (const event of pending.toReversed()) {
    const seat = view.seats[event.seat];
    if (event.kind === "gain") withholdGain(seat, event.option);
    if (event.kind === "gain" && before) seat.score = before.seats[event.seat].score;
    if (event.kind === "lose") seat[event.option.kind] += event.option.amount;
    if (event.kind === "sign") seat.guest_book[event.column - 1]--;
    if (event.kind === "draw" && takeOut(seat.laid_out, event.card)) seat.deck_unseen.push(event.card);
    if (event.kind === "draft_begins") {
      view.phase = "filling";
      for (const each of view.seats) Object.assign(each, { dice: [], coaster: [] });
    }
  }
  return view;
}
