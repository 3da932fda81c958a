import { useLayoutEffect } from "preact/hooks";

/** Sets `attribute` on everything on the table that matches the selector, and keeps that up to date. */
export function useSpotlight(selector: string | null, attribute: string): void {
  useLayoutEffect(() => {
    const table = document.querySelector(".table");
    if (!selector || !table) return undefined;
    const dim = () => {
      for (const lit of table.querySelectorAll(`[${attribute}]`)) lit.removeAttribute(attribute);
    };
    const light = () => {
      dim();
      for (const thing of table.querySelectorAll(selector)) thing.setAttribute(attribute, "");
    };
    const watcher = new MutationObserver(light);
    watcher.observe(table, {
      subtree: true,
      childList: true,
      attributeFilter: ["class", "data-spot", "data-do"],
    });
    light();
    // On a low phone, the tip may have pushed what it explains beneath the tray.
    table.querySelector(`.tab [${attribute}]`)?.scrollIntoView({ block: "nearest" });
    return () => {
      watcher.disconnect();
      dim();
    };
  }, [selector]);
}
