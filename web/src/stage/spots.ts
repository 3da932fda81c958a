/** Screens mark places with `data-spot`, and flights find them by those names. */

export interface Point {
  x: number;
  y: number;
}

/** The middle of the first of them that is on screen; or else, of the window. */
export function locate(names: string[]): Point {
  for (const name of names) {
    const box = document.querySelector(`.table [data-spot~="${CSS.escape(name)}"]`)?.getBoundingClientRect();
    if (box?.width) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
  return { x: innerWidth / 2, y: innerHeight / 2 };
}
