/** The tooltips of pieces. Each is a title, followed by a line for each fact. */

import { capital, t } from "../i18n";
import { printedText } from "./bonuses";
import { type DescribedSet, lookUp, memoised } from "./describedSet";
import { cardKind, cardName } from "./names";

/** Returns what a card costs, does and scores. */
export function cardFacts(set: DescribedSet, card: string): string[] {
  if (cardKind(set, card) === "staff") {
    const { cost, vp } = set.tavern_cards[card];
    return [t(`does.${card}`), t("tip.staff", { cost, vp })];
  }
  const guest = lookUp(set.guests, card);
  const { die, vp } = guest ?? set.patrons[card];
  return [
    t("tip.patron", { die, vp }),
    ...(card === "noble" ? [t("does.noble")] : []),
    ...(guest ? [t("tip.guest", { cost: guest.cost })] : []),
    ...(guest?.bonus ? [t("tip.guest_bonus", { bonus: printedText(set, guest.bonus) })] : []),
  ];
}

export const cardLines = memoised((set: DescribedSet, card: string) => [
  capital(cardName(set, card)),
  ...cardFacts(set, card),
]);

export const areaLines = memoised((set: DescribedSet, area: string, upgraded: boolean) => {
  const { gives, cost, discount } = set.areas[area];
  const after = t(`gives.${area}`, { n: gives[1] });
  return [
    capital(t(`area.${area}`)),
    t(`gives.${area}`, { n: gives[Number(upgraded)] }),
    upgraded ? t("tip.upgraded") : t("tip.upgrade", { cost, after }),
    ...(discount && !upgraded ? [t("tip.discount", { card: cardName(set, area), discount })] : []),
  ];
});
