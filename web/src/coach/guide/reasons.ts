/** Words a recommended move: what to do, and why. */

import { t } from "../../i18n";
import type { Move } from "../../protocol.gen";
import type { Scene } from "../../session/scene";
import { optionText } from "../../words/bonuses";
import { type DescribedSet, lookUp } from "../../words/describedSet";
import { moveText } from "../../words/moves";
import { cardKind, spaceName } from "../../words/names";
import { ruleNumbers } from "../../words/ruleNumbers";
import { isRoutine } from "../advice";

const placeName = (set: DescribedSet, space: string) =>
  cardKind(set, space) === "regular" ? t("card.regular_short") : spaceName(set, space);

function reasonFor(set: DescribedSet, move: Move, scene: Scene): string {
  const numbers = ruleNumbers(set, scene);
  const isLastRound = scene.view.round === scene.view.rounds;
  switch (move.verb) {
    case "draft": {
      const use = scene.aids?.uses.find(({ face, raises }) => face === move.number && !raises);
      return use ? t("why.draft", { space: placeName(set, use.space), pays: optionText(set, use.pays) }) : "";
    }
    case "place":
      if (move.raises) return t("why.raise", { n: move.raises });
      return lookUp(set.areas, move.space) ? t(`why.place.${move.space}`) : t("why.place");
    case "buy":
      return isLastRound ? t("why.last") : t(`why.buy.${move.card}`);
    case "recruit":
      return isLastRound ? t("why.last") : t("why.recruit", { die: set.guests[move.card].die });
    case "ready":
    case "serve":
    case "sing":
      return t("why.serve");
    case "remove":
    case "dismiss":
      return t("why.remove");
    case "keep":
    case "redraw":
    case "juggle":
    case "encore":
    case "upgrade":
    case "nobles":
    case "pray":
    case "treat":
    case "end":
      return t(`why.${move.verb}`, numbers);
    case "choose":
    case "start":
    case "sign":
      return t("why.any");
    case "skip":
    case "move":
      return "";
  }
}

export function recommendation(set: DescribedSet, move: Move, scene: Scene): [what: string, why: string] {
  const serves = isRoutine(move) && move.verb !== "end";
  const what = serves ? t(scene.turnAids?.pause ? "serve.anyway" : "serve.all") : moveText(set, move);
  return [what, reasonFor(set, move, scene)];
}
