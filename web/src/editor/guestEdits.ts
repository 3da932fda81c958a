/** Adding guests, and choosing the one that lies in the pile. */

import type { Bonus, BonusOption, ComponentSet, Guest } from "../protocol.gen";
import { confirmAt, isStandIn } from "./confirmations";
import { bonusOf } from "./edits";

const BLANK = { module: 1, pile: false, name: null, picture: null };
const PRINTED = ["cost", "die", "vp", "bonus"] as const;

export const pileOf = (set: ComponentSet) => Object.keys(set.guests).find((name) => set.guests[name].pile);

export function movePile(set: ComponentSet, to: string): void {
  for (const [name, guest] of Object.entries(set.guests)) guest.pile = name === to;
  confirmAt(set, `guests.${to}.pile`);
}

/**
 * Whatever gives a guest now gives the pile's, even if the earlier one has been deleted.
 * Returns the bonuses that it has spelled anew, by their text.
 */
export function followPile(set: ComponentSet, known: Record<string, Bonus>): Record<string, Bonus> {
  const to = pileOf(set);
  if (!to) return {};
  const follow = (card: string) => (Object.hasOwn({ ...set.tavern_cards, ...set.patrons }, card) ? card : to);
  const followed = (option: BonusOption): BonusOption =>
    option.kind === "card" ? { ...option, name: follow(option.name) } : option;
  const spelled: Record<string, Bonus> = {};
  const rewritten = (key: string, value: unknown) => {
    if (typeof value !== "string" || key === "name" || !Object.hasOwn(known, value)) return value;
    const bonus = bonusOf(known[value].options.map(followed));
    spelled[bonus.text] = bonus;
    return bonus.text;
  };
  set.starting_deck.cards = set.starting_deck.cards.map(follow);
  Object.assign(set, JSON.parse(JSON.stringify(set), rewritten));
  return spelled;
}

/** The first of our names that is free, and with it a picture. */
function freeName(set: ComponentSet, pictures: string[]): string {
  const isFree = (name: string) => !Object.hasOwn(set.guests, name);
  let number = pictures.length + 1;
  while (!isFree(`guest${number}`)) number++;
  return pictures.find(isFree) ?? `guest${number}`;
}

/** A guest for the pile takes the place of our stand-in there. Returns its name. */
export function addGuest(
  set: ComponentSet,
  shipped: ComponentSet,
  entered: Partial<Guest>,
  pictures: string[],
): string {
  const pile = pileOf(set);
  const name = entered.pile && pile && isStandIn(set, shipped, pile) ? pile : freeName(set, pictures);
  set.guests[name] = { ...BLANK, ...entered, source: "box", confirmed: [] } as Guest;
  if (entered.pile) movePile(set, name);
  return name;
}

/** A guest that the set has already with these values, and that would stay beside the new one. */
export function twinOf(
  set: ComponentSet,
  shipped: ComponentSet,
  entered: Partial<Guest>,
): string | undefined {
  const goes = (name: string) => isStandIn(set, shipped, name) && (!set.guests[name].pile || entered.pile);
  const isAlike = (guest: Guest) => PRINTED.every((key) => guest[key] === entered[key]);
  return Object.keys(set.guests).find((name) => !goes(name) && isAlike(set.guests[name]));
}
