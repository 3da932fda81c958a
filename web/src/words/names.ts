/** The names of cards, spaces, sides and seats. */

import { has, listed, t } from "../i18n";
import type { PlayerInfo } from "../protocol.gen";
import { type DescribedSet, lookUp } from "./describedSet";
import { textKey } from "./guestKeys";

export function cardKind(set: DescribedSet, card: string): "guest" | "noble" | "regular" | "staff" {
  if (lookUp(set.guests, card)) return "guest";
  if (card === "noble") return "noble";
  return lookUp(set.patrons, card) ? "regular" : "staff";
}

/** `object` is the form after "gains": with an article in English and German, and in the accusative. */
export type NameForm = "card" | "object";

export function cardName(set: DescribedSet, card: string, form: NameForm = "card"): string {
  if (cardKind(set, card) === "regular") return t(`${form}.regular`, { die: set.patrons[card].die });
  const given = lookUp(set.guests, card)?.name;
  const usual = `${form}.${textKey(card)}`;
  if (!given && has(usual)) return t(usual);
  const number = /^guest(\d+)$/.exec(card)?.[1];
  return !given && number ? t(`${form}.numbered`, { number }) : t(`${form}.named`, { name: given ?? card });
}

export const spaceName = (set: DescribedSet, space: string) =>
  lookUp(set.areas, space) ? t(`area.${space}`) : cardName(set, space);
/** Names a column of the guest book by the costs above it. `number` counts from 1. */
export const columnCosts = (set: DescribedSet, number: number) =>
  set.guest_book.columns[number - 1].costs.join("/");
export const sideName = (side: string) => (has(`side.${side}`) ? t(`side.${side}`) : side);

const INVISIBLE = /[\p{Cf}\p{Cc}\u115f\u1160\u3164\uffa0\u2800]/gu;
const normalised = (name: string) => name.replace(INVISIBLE, "").normalize("NFKC").trim().toLowerCase();

/** Returns a typed name without surrounding spaces, or an empty string if it has no visible character. */
export const typedName = (typed: string) => (normalised(typed) ? typed.trim() : "");

/** Returns a bot's name and level, such as "Tapster, level 2". */
export const botLabel = (bot: string) =>
  has(`level.${bot}`) ? `${t(`bot.${bot}`)}, ${t(`level.${bot}`)}` : t(`bot.${bot}`);

/** Returns the sentence about an innkeeper's style, or "" for any other bot. */
export const botStyle = (bot: string | null) => (has(`style.${bot}`) ? t(`style.${bot}`) : "");

function plainName({ name, person, bot, open, asked }: PlayerInfo, seat: number): string {
  if (asked && !asked.declined) return asked.name ?? t("seat.numbered", { n: seat + 1 });
  if (open) return t("seat.open");
  return name ?? (person ? t("seat.numbered", { n: seat + 1 }) : t(`bot.${bot}`));
}

/** Returns a seat's name. If two names look alike, each gets its seat's number too. */
export function seatName(players: PlayerInfo[], seat: number): string {
  const names = players.map(plainName);
  const alike = names.filter((name) => normalised(name) === normalised(names[seat]));
  return alike.length > 1 && !players[seat].open ? `${names[seat]} (${seat + 1})` : names[seat];
}

export function ownNames(players: PlayerInfo[]): string {
  const own = players.flatMap(({ mine }, seat) => (mine ? seatName(players, seat) : []));
  return own.length ? listed(own) : t("seat.host");
}

export function hostName(players: PlayerInfo[]): string {
  const seat = players.findIndex(({ host }) => host);
  return seat < 0 ? t("seat.host") : seatName(players, seat);
}

export function counted(cards: string[]): [card: string, count: number][] {
  return [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);
}

/** Lists things with their counts, such as "noble ×2, carpenter". */
export const withCounts = (things: string[]) =>
  counted(things)
    .map(([thing, count]) => (count > 1 ? `${thing} ×${count}` : thing))
    .join(", ");
