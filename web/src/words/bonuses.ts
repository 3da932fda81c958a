/** Bonuses in words. */

import { capital, has, listed, t } from "../i18n";
import type { BonusOption } from "../protocol.gen";
import { memoised, own, printedBonus, set } from "./activeSet";
import { cardName, sideName } from "./names";

export function optionText(option: BonusOption): string {
  switch (option.kind) {
    case "thalers":
    case "beer":
    case "schnapps":
    case "monastery":
    case "reputation":
      return t(`bonus.${option.kind}`, { n: option.amount });
    case "card":
      return cardName(option.name);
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

export const bonusText = (options: BonusOption[]) =>
  options.length ? options.map(optionText).join(t("bonus.or")) : t("bonus.none");

export const printedText = (text: string) => bonusText(printedBonus(text).options);

export function sideEffect(side: string): string {
  const { cost, bonuses } = set().sides[side];
  const effect = has(`effect.${side}`)
    ? t(`effect.${side}`)
    : listed(bonuses.filter(Boolean).map(printedText));
  return t("side.effect", { cost, effect });
}

function detail(option: BonusOption): string[] {
  if (option.kind === "side" && own(set().sides, option.name))
    return [`${sideName(option.name)}: ${sideEffect(option.name)}`];
  return option.kind === "card" && has(`does.${option.name}`) ? [t(`does.${option.name}`)] : [];
}

/** With what a side or a tavern card does. */
export const bonusLines = memoised("bonus", (options: BonusOption[]) => [
  capital(bonusText(options)),
  ...options.flatMap(detail),
]);

export const offersSide = (options: BonusOption[]) => options.some(({ kind }) => kind === "side");
