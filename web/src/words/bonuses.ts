/** Puts bonuses into words. */

import { capital, has, listed, t } from "../i18n";
import type { BonusOption } from "../protocol.gen";
import { type DescribedSet, lookUp, memoised, printedBonus } from "./describedSet";
import { cardName, type NameForm, sideName, withCounts } from "./names";

export function optionText(set: DescribedSet, option: BonusOption, form: NameForm = "card"): string {
  switch (option.kind) {
    case "thalers":
    case "beer":
    case "schnapps":
    case "monastery":
    case "reputation":
    case "points":
      return t(`bonus.${option.kind}`, { n: option.amount });
    case "card":
      return cardName(set, option.name, form);
    case "side":
      return sideName(option.name);
    case "upgrade_area":
      return t("bonus.upgrade_area", { area: t(`area.${option.name}`) });
    case "counter_guest":
    case "die":
    case "upgrade":
    case "remove":
    case "eject":
    case "dismiss":
    case "signature":
      return t(`bonus.${option.kind}`);
  }
}

/** Puts a bonus into words. A card is counted like the goods beside it, unless `form` gives it an article. */
export function bonusText(set: DescribedSet, options: BonusOption[], form: NameForm = "card"): string {
  const texts = options.map((option) => {
    const name = optionText(set, option, form);
    return option.kind === "card" && form === "card" ? t("bonus.card", { name }) : name;
  });
  return texts.join(t("bonus.or")) || t("bonus.none");
}

export const printedText = (set: DescribedSet, text: string) =>
  bonusText(set, printedBonus(set, text).options);

/** Names a full row's bonus, in words that follow "gives". */
export const rowBonusText = (set: DescribedSet) =>
  bonusText(set, printedBonus(set, set.guest_book.row_bonus).options, "object");

/** Lists what a start card gives. The cards are numbered only in the notation. */
export const startCardText = (set: DescribedSet, number: number) =>
  withCounts(set.start_cards.cards[number - 1].map((text) => printedText(set, text)));

export function sideEffect(set: DescribedSet, side: string): string {
  const { cost, bonuses } = set.sides[side];
  const effect = has(`effect.${side}`)
    ? t(`effect.${side}`)
    : listed(bonuses.filter(Boolean).map((each) => printedText(set, each)));
  return t("side.effect", { cost, effect });
}

function detail(set: DescribedSet, option: BonusOption): string[] {
  if (option.kind === "side" && lookUp(set.sides, option.name))
    return [`${sideName(option.name)}: ${sideEffect(set, option.name)}`];
  return option.kind === "card" && has(`does.${option.name}`) ? [t(`does.${option.name}`)] : [];
}

/** Returns a bonus's tooltip, including what a side or a tavern card in it does. */
export const bonusLines = memoised((set: DescribedSet, options: BonusOption[]) => [
  capital(bonusText(set, options)),
  ...options.flatMap((each) => detail(set, each)),
]);

export const offersSide = (options: BonusOption[]) => options.some(({ kind }) => kind === "side");
