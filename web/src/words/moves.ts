/** Puts moves into words. */

import { t } from "../i18n";
import type { Move } from "../protocol.gen";
import { optionText, startCardText } from "./bonuses";
import type { DescribedSet } from "./describedSet";
import { cardName, columnCosts, sideName, spaceName } from "./names";

/** `do` words a move as a command, and `log` words it as something that a player does. */
type Voice = "do" | "log";

function textValues(set: DescribedSet, move: Move): Record<string, string | number> {
  switch (move.verb) {
    case "place":
    case "serve":
      return { face: move.face, space: spaceName(set, move.space) };
    case "move":
      return { face: move.face, from: spaceName(set, move.origin), space: spaceName(set, move.space) };
    case "juggle":
      return { face: move.face, to: move.to };
    case "buy":
    case "recruit":
    case "remove":
    case "dismiss":
    case "encore":
      return { card: cardName(set, move.card, "object") };
    case "upgrade":
      return { area: t(`area.${move.area}`), n: move.returned };
    case "choose":
      return { bonus: optionText(set, move.option) };
    case "treat":
      return { side: sideName(move.side) };
    case "start":
      return { gifts: startCardText(set, move.number) };
    case "sign":
      return { costs: columnCosts(set, move.number) };
    case "nobles":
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

/** A table is bought, but staff are hired. */
const verbOf = (move: Move) => (move.verb === "buy" && move.card !== "table" ? "hire" : move.verb);

export const moveText = (set: DescribedSet, move: Move, voice: Voice = "do") =>
  t(`${voice}.${verbOf(move)}`, textValues(set, move));

export const upgradeText = (area: string, voice: Voice = "do") =>
  t(`${voice}.upgrade`, { area: t(`area.${area}`), n: 0 });

const PURCHASES: Move["verb"][] = ["recruit", "nobles", "buy", "upgrade", "treat"];

/** Lists the purchases among the moves. */
export function purchasesText(set: DescribedSet, moves: Move[]): string {
  const purchases = moves.filter(({ verb }) => PURCHASES.includes(verb));
  return purchases.map((move) => moveText(set, move)).join(" · ");
}
