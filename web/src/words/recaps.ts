/** Sums a turn up in a few words, such as "+19: noble, carpenter". */

import { t } from "../i18n";
import type { BonusOption } from "../protocol.gen";
import type { Recap } from "../session/logQueries";
import { optionText } from "./bonuses";
import type { DescribedSet } from "./describedSet";
import { cardKind, withCounts } from "./names";

export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

/** The text may be cut short, so the most valuable gains come first. */
const ORDER = ["noble", "upgrade_area", "guest", "staff"];
const rank = (set: DescribedSet, gain: BonusOption) =>
  ORDER.indexOf(gain.kind === "card" ? cardKind(set, gain.name) : gain.kind);

const brief = (set: DescribedSet, gain: BonusOption) =>
  gain.kind === "upgrade_area" ? `↑${t(`tile.${gain.name}`)}` : optionText(set, gain);

function gainsText(set: DescribedSet, gains: BonusOption[]): string {
  const names = gains.toSorted((a, b) => rank(set, a) - rank(set, b)).map((each) => brief(set, each));
  return withCounts(names) || t("seat.no_gains");
}

export const recapText = (set: DescribedSet, { points, gains }: Recap) =>
  `${signed(points)}: ${gainsText(set, gains)}`;

/** The log's line for a turn, which has room to say what the number is. */
export const turnText = (set: DescribedSet, { points, gains }: Recap) =>
  t("log.turn", { points: signed(points), n: Math.abs(points), gains: gainsText(set, gains) });
