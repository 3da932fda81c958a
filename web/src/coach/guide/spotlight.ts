import { useLayoutEffect } from "preact/hooks";

/** Scrolls a phone's tab just far enough that the tray does not hide the thing. */
function bringAboveTray(thing: Element | null): void {
  const tab = thing?.closest(".tab");
  if (!thing || !tab) return;
  tab.scrollTop += Math.max(0, thing.getBoundingClientRect().bottom - tab.getBoundingClientRect().bottom);
}

/** Sets `attribute` on everything on the table that matches the selector, and keeps that up to date. */
export function useSpotlight(selector: string | null, attribute: string): void {
  useLayoutEffect(() => {
    const table = document.querySelector(".table");
    if (!selector || !table) return undefined;
    const dim = () => {
      for (const lit of table.querySelectorAll(`[${attribute}]`)) lit.removeAttribute(attribute);
    };
    // The tab changes with the turn, and shrinks when the guide adds its recommendation.
    const tabSize = new ResizeObserver(() => bringAboveTray(table.querySelector(`.tab [${attribute}]`)));
    let first: Element | null = null;
    const light = () => {
      dim();
      for (const thing of table.querySelectorAll(selector)) thing.setAttribute(attribute, "");
      const thing = table.querySelector(`.tab [${attribute}]`);
      if (thing === first) return;
      first = thing;
      tabSize.disconnect();
      if (thing) tabSize.observe(thing.closest(".tab") as Element);
    };
    const watcher = new MutationObserver(light);
    watcher.observe(table, {
      subtree: true,
      childList: true,
      attributeFilter: ["class", "data-spot", "data-do"],
    });
    light();
    return () => {
      watcher.disconnect();
      tabSize.disconnect();
      dim();
    };
  }, [selector]);
}
