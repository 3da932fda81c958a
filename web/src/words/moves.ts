/** Moves in words. */

import { t } from "../i18n";
import type { Move } from "../protocol.gen";
import { optionText } from "./bonuses";
import { cardName, sideName, spaceName } from "./names";

/** `do` words a move as a command; `log` as what somebody does. */
type Voice = "do" | "log";

function gaps(move: Move): Record<string, string | number> {
  switch (move.verb) {
    case "place":
    case "serve":
      return { face: move.face, space: spaceName(move.space) };
    case "move":
      return { face: move.face, from: spaceName(move.origin), space: spaceName(move.space) };
    case "juggle":
      return { face: move.face, to: move.to };
    case "buy":
    case "recruit":
    case "remove":
    case "dismiss":
    case "encore":
      return { card: cardName(move.card, "object") };
    case "upgrade":
      return { area: t(`area.${move.area}`), n: move.returned };
    case "choose":
      return { bonus: optionText(move.option) };
    case "treat":
      return { side: sideName(move.side) };
    case "start":
    case "nobles":
    case "sign":
    case "draft":
      return { n: move.number };
    case "keep":
    case "redraw":
    case "ready":
    case "sing":
    case "pray":
    case "end":
    case "skip":
      return {};
  }
}

export const moveText = (move: Move, voice: Voice = "do") => t(`${voice}.${move.verb}`, gaps(move));

export const upgradeText = (area: string, voice: Voice = "do") =>
  t(`${voice}.upgrade`, { area: t(`area.${area}`), n: 0 });
