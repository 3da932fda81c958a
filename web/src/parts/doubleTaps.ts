/**
 * Drops the second half of a double click, for the whole page. The first half may have put a new control
 * under the pointer, which must not be triggered.
 */

import { shortcutOf } from "./shortcuts";

const REPEAT_MS = 350;
const REPEAT_PIXELS = 32;
const ACTING_KEYS = /^(Enter| |[1-6])$/;
const TYPING = "textarea, input:not([type]), input[type=text]";

const isTyping = ({ target }: Event) => target instanceof Element && target.matches(TYPING);

export function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

let isTapDropped = false;

/** Drops a `pointerdown`, and the other events of the same tap. */
export function dropTap(down: PointerEvent): void {
  isTapDropped = true;
  swallow(down);
}

function guardPointer(): void {
  let last: MouseEvent | null = null;
  const swallowIfDropped = (event: Event) => isTapDropped && swallow(event);
  const onDown = (event: PointerEvent) => {
    const soon = last !== null && event.timeStamp - last.timeStamp < REPEAT_MS;
    const near =
      last !== null && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < REPEAT_PIXELS;
    isTapDropped = soon && near && !(isTyping(event) && event.target === last?.target);
    swallowIfDropped(event);
  };
  const onClick = (event: MouseEvent) => {
    if (!event.detail) return; // it came from a key or a script
    if (isTapDropped) swallow(event);
    else last = event;
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("mousedown", swallowIfDropped, true);
  addEventListener("pointerup", swallowIfDropped, true);
  addEventListener("click", onClick, true);
}

/** Drops the repeats of a key that is held down or bounces. */
function guardKeys(): void {
  let last: KeyboardEvent | null = null;
  const onKey = (event: KeyboardEvent) => {
    const soon = last?.key === event.key && event.timeStamp - last.timeStamp < REPEAT_MS;
    if (ACTING_KEYS.test(shortcutOf(event)) && !isTyping(event) && (event.repeat || soon)) swallow(event);
    else last = event;
  };
  addEventListener("keydown", onKey, true);
}

export function dropDoubleTaps(): void {
  guardPointer();
  guardKeys();
}
