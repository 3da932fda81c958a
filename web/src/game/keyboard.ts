import { useEffect } from "preact/hooks";
import { undo } from "./Controls";
import { send } from "./connection";
import { pickUp } from "./dice";
import { can, held, legalLike, live } from "./state";

let usingKeys = false;
addEventListener("pointerdown", () => {
  usingKeys = false;
});

function onKey(event: KeyboardEvent): void {
  usingKeys = true;
  if (
    document.querySelector("dialog") ||
    (event.target as HTMLElement).matches("input, select, textarea") ||
    event.altKey
  )
    return;
  const command = event.ctrlKey || event.metaKey;
  if (event.key === (command ? "z" : "u")) undo();
  if (command) return;
  if (event.key === "Escape") held.value = null;
  if (event.key === "e") document.querySelector<HTMLElement>(".controls button:last-child")?.focus();
  if (!/^[1-6]$/.test(event.key)) return;
  if (can(`draft ${event.key}`)) send([`draft ${event.key}`]);
  else if (legalLike(`place ${event.key}`).length + legalLike(`treat juggle ${event.key}`).length)
    pickUp({ face: Number(event.key) });
}

/** The keys; and, for whoever uses them, the focus goes to what can be done next. */
export function useKeyboard(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  useEffect(() => {
    if (
      !usingKeys ||
      document.querySelector("dialog") ||
      document.activeElement?.matches("input, .lit, .main, [data-do=undo]:enabled")
    )
      return;
    const next = [
      ".decision .lit",
      ".controls .main",
      ".tavern .lit",
      ".market .lit",
      ".controls [data-do=end]",
      ".controls [data-do=serve]",
    ];
    next
      .map((selector) => document.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }, [live().version, held.value]);
}
