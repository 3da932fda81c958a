/** Puts a decision that has been made early into words. */

import { t } from "../../i18n";
import type { Early, Move } from "../../protocol.gen";
import { optionText } from "../../words/bonuses";
import type { DescribedSet } from "../../words/describedSet";
import { moveText } from "../../words/moves";
import { cardName } from "../../words/names";

/** Lists every move of a decision that is not a turn, such as a start card and what its bonus asked. */
export function readyMovesText(set: DescribedSet, moves: Move[]): string {
  const texts = moves.map((move) =>
    move.verb === "choose" ? optionText(set, move.option) : moveText(set, move),
  );
  return t("early.move_ready", { move: texts.join(" · ") });
}

/** Says what a turn will do if the market changes, unless it will simply wait. */
export function ifChangedText(
  set: DescribedSet,
  { if_changed, second_choice }: Pick<Early, "if_changed" | "second_choice">,
): string {
  const sentences = [
    if_changed !== "wait" && t(`early.${if_changed}`),
    second_choice && t("early.second_choice.named", { guest: cardName(set, second_choice) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
