/** Turning taps and drags into the moves that the server offered. */

import { hideTip } from "../parts/Piece";
import { send } from "./connection";
import { can, held, legalLike, scene } from "./state";

type Held = NonNullable<typeof held.value>;
const DRAG_PIXELS = 8;

function moveOnto(space: string, { face, from }: Held): string {
  if (!from) return `place ${face} ${space}`;
  return from === space ? `serve ${face} ${space}` : `move ${face} ${from} ${space}`;
}

/** The move that a tap on a space makes. With no die in hand, it takes the one that fits best. */
export function moveFor(space: string): string | undefined {
  const { legal, aids } = scene();
  if (held.value) return [moveOnto(space, held.value)].find(can);
  const onto = (verb: string) => legalLike(verb).filter((move) => move.split(" ")[2] === space);
  const uses = (move: string) =>
    legal.filter((other) => other.startsWith(move.split(" ", 2).join(" "))).length;
  const raises = (move: string) => aids.raises?.[move] ?? 0;
  const placements = onto("place").sort((a, b) => raises(a) - raises(b) || uses(a) - uses(b));
  return [`remove ${space}`].find(can) ?? onto("serve")[0] ?? placements[0];
}

/** A die that does not fit is sent all the same: the refusal says why. */
export function drop(space: string, die: Held): void {
  if (die.from && scene().view.phase === "planning") takeBack(die, [`place ${die.face} ${space}`]);
  else send([moveOnto(space, die)]);
}

/** By undoing the plan and laying the rest of it out again. */
export async function takeBack({ face, from }: Held, then: string[] = []): Promise<void> {
  const planned = scene().aids.planned ?? [];
  const place = planned.lastIndexOf(`place ${face} ${from}`);
  if (place < 0) return;
  const stored = await send([...planned.slice(place + 1), ...then], planned.length - place);
  if (stored && !then.length) held.value = { face };
}

export function pickUp(die: Held): void {
  const same =
    held.value?.face === die.face &&
    held.value.from === die.from &&
    (held.value.place ?? die.place) === die.place;
  held.value = same ? null : die;
}

export function beginDrag(start: PointerEvent, die: Held): void {
  const source = start.currentTarget as HTMLElement;
  const listeners = new AbortController();
  let ghost: HTMLElement | null = null;
  const finish = (event: PointerEvent) => {
    listeners.abort();
    if (!ghost) return;
    ghost.remove();
    // The click that ends a drag is not a tap.
    addEventListener("click", (click) => click.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(50),
    });
    const space = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>("[data-space]")?.dataset.space;
    if (event.type === "pointercancel") held.value = null;
    else if (space) drop(space, die);
    else if (die.from && scene().view.phase === "planning") takeBack(die);
  };
  const follow = ({ clientX, clientY }: PointerEvent) => {
    if (!ghost && Math.hypot(clientX - start.clientX, clientY - start.clientY) < DRAG_PIXELS) return;
    if (!ghost) {
      hideTip();
      ghost = document.body.appendChild(Object.assign(document.createElement("div"), { className: "ghost" }));
      ghost.append(source.querySelector(".die")?.cloneNode(true) ?? "");
      held.value = die;
    }
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };
  addEventListener("pointermove", follow, listeners);
  addEventListener("pointerup", finish, listeners);
  addEventListener("pointercancel", finish, listeners);
}
