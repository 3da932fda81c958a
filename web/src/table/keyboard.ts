import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { shortcutOf } from "../parts/shortcuts";
import { afterTapOn } from "../session/dice";
import { useScene, useSelected, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import type { SessionStore } from "../session/store";
import { undo } from "./undo";

const NEXT_IN_ORDER = [
  ".decision .lit",
  ".controls .main",
  ".tavern .lit",
  ".market .lit",
  ".spending .lit",
  ".controls [data-do=end]",
  ".controls [data-do=serve]",
  ".controls [data-do=skip]",
];
const KEEPS_THE_FOCUS = "input, .lit, .main, [data-do=undo]:enabled";

const inADialog = () => document.querySelector("dialog") !== null;

function takeDie(session: SessionStore, face: number): void {
  const legal = session.scene.peek()?.legal ?? [];
  const pick = withVerb(legal, "draft").find(({ number }) => number === face);
  const usable = withVerb(legal, "place", "juggle").some((move) => move.face === face);
  if (pick) session.play(pick);
  else if (usable) session.dispatch({ type: "hold", die: afterTapOn({ face }, session.state.peek().held) });
}

function onKey(session: SessionStore, event: KeyboardEvent): void {
  const typing = (event.target as HTMLElement).matches("input, select, textarea");
  if (inADialog() || typing || event.altKey) return;
  const command = event.ctrlKey || event.metaKey;
  const key = shortcutOf(event);
  if (key === (command ? "z" : "u")) undo(session);
  if (command) return;
  if (key === "Escape") session.dispatch({ type: "hold", die: null });
  if (key === "e") document.querySelector<HTMLElement>(".controls button:last-child")?.focus();
  if (/^[1-6]$/.test(key)) takeDie(session, Number(key));
}

/** Focuses the control that is most likely to be used next. Returns whether it moved the focus. */
function focusWhatIsNext(): boolean {
  if (inADialog() || document.activeElement?.matches(KEEPS_THE_FOCUS)) return false;
  const candidates = NEXT_IN_ORDER.map((selector) => document.querySelector<HTMLElement>(selector));
  const next = candidates.find(Boolean);
  next?.focus();
  return Boolean(next);
}

/**
 * Handles the table's shortcuts. For a player who uses the keyboard, it also moves the focus after each
 * move.
 */
export function useKeyboard(): void {
  const session = useSession();
  const { version, mode } = useScene();
  const held = useSelected(({ held }) => held);
  const usingKeys = useRef(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const note = (event: KeyboardEvent | PointerEvent) => {
      // The first Tab goes to the decision, not to the top of the page.
      const takesUpKeys = !usingKeys.current && "key" in event && event.key === "Tab";
      if (takesUpKeys && document.activeElement === document.body && focusWhatIsNext())
        event.preventDefault();
      usingKeys.current = event.type === "keydown";
    };
    addEventListener("pointerdown", note, listeners);
    addEventListener("keydown", note, listeners);
    addEventListener("keydown", (event) => onKey(session, event), listeners);
    return () => listeners.abort();
  }, [session]);
  useEffect(() => {
    if (usingKeys.current) focusWhatIsNext();
  }, [version, mode, held]);
}
