import { useLayoutEffect } from "preact/hooks";

/** Gives `attribute` to whatever on the table matches the selector, also as the screen changes. */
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
    return () => {
      watcher.disconnect();
      dim();
    };
  }, [selector]);
}
