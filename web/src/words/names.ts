/** What cards, spaces, sides and seats are called. */

import { has, t } from "../i18n";
import type { Sitter } from "../protocol.gen";
import { own, set } from "./activeSet";

export function cardKind(card: string): "guest" | "noble" | "regular" | "staff" {
  if (own(set().guests, card)) return "guest";
  if (card === "noble") return "noble";
  return own(set().patrons, card) ? "regular" : "staff";
}

/** `object` is the form after "gains": with an article in English, the accusative in Polish. */
export function cardName(card: string, form: "card" | "object" = "card"): string {
  if (cardKind(card) === "regular") return t(`${form}.regular`, { die: set().patrons[card].die });
  const given = own(set().guests, card)?.name;
  if (!given && has(`${form}.${card}`)) return t(`${form}.${card}`);
  const number = /^guest(\d+)$/.exec(card)?.[1];
  return !given && number ? t(`${form}.numbered`, { number }) : t(`${form}.named`, { name: given ?? card });
}

export const spaceName = (space: string) => (own(set().areas, space) ? t(`area.${space}`) : cardName(space));
export const sideName = (side: string) => (has(`side.${side}`) ? t(`side.${side}`) : side);

export function sitterName(sitters: Sitter[], seat: number): string {
  const { name, bot, open } = sitters[seat];
  if (name) return name;
  if (!bot) return t(open ? "seat.open" : "seat.numbered", { n: seat + 1 });
  const alike = sitters.filter((other) => !other.name && other.bot === bot);
  return alike.length > 1 ? `${t(`bot.${bot}`)} ${seat + 1}` : t(`bot.${bot}`);
}

export function counted(cards: string[]): [card: string, count: number][] {
  return [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);
}
