import type { Scene } from "../session/scene";
import { rowBonusText } from "./bonuses";
import type { DescribedSet } from "./describedSet";

/** Returns the numbers that the guide quotes. Outside a game, they are those of Module 1. */
export function ruleNumbers(set: DescribedSet, scene?: Scene) {
  return {
    rounds: scene?.view.rounds ?? set.summer.rounds.length,
    noble: set.patrons.noble.vp,
    thalers: set.areas.safe.gives[0],
    beer: set.areas.storage.gives[0],
    schnapps: set.limits.schnapps_kept,
    row: rowBonusText(set),
  };
}
