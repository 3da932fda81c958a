import { body } from "./body";
import { hand } from "./hand";
import { head } from "./head";
import { drawnOnce, print } from "./print";

const WEIGHT = 1.25;

/** A whole person, feet on the bottom edge. */
export const Figure = drawnOnce((look) => (
  <svg class="figure-art" viewBox="0 0 60 100" aria-hidden="true">
    <g transform="translate(26 27.4) scale(.64)" fill="none" stroke-linejoin="round" stroke-linecap="round">
      {print(body(look), WEIGHT)}
      {head(look, WEIGHT)}
      <g transform="translate(34.5 43)">{print(hand(look, 66), WEIGHT)}</g>
    </g>
  </svg>
));
