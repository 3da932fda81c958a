/** Changes to a set that is being typed. A path is the keys of the file, joined by dots. */

import type { Bonus, BonusOption, ComponentSet, Guest } from "../protocol.gen";

type Tree = Record<string, unknown>;

const MOST_NUMBERED_GUESTS = 200;

export const valueAt = <T>(set: ComponentSet, path: string): T =>
  path.split(".").reduce<unknown>((part, key) => (part as Tree | undefined)?.[key], set) as T;

function parentOf(set: ComponentSet, path: string): [Tree, string] {
  const dot = path.lastIndexOf(".");
  return [dot < 0 ? (set as unknown as Tree) : valueAt<Tree>(set, path.slice(0, dot)), path.slice(dot + 1)];
}

/** `undefined` takes the key or the list's entry away. */
export function putAt(set: ComponentSet, path: string, value: unknown): void {
  const [parent, key] = parentOf(set, path);
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

/** The owner has checked this value against the box. */
export function confirmAt(set: ComponentSet, path: string): void {
  const [entry, key] = parentOf(set, path);
  if (entry) entry.confirmed = [...new Set([...(entry.confirmed as string[]), key])];
}

function spelled(option: BonusOption): string {
  if ("amount" in option) return `${option.kind} ${option.amount}`;
  if ("name" in option) return `${option.kind === "upgrade_area" ? "upgrade" : option.kind} ${option.name}`;
  return option.kind;
}

/** With its text as the file has it. */
export const bonusOf = (options: BonusOption[]): Bonus => ({
  text: options.map(spelled).join(" or "),
  options,
});

/** Bonuses that give the pile's guest follow it, and go when there is no pile. */
export function movePile(set: ComponentSet, to: string | null, bonuses: Record<string, Bonus>): void {
  const from = Object.keys(set.guests).find((name) => set.guests[name].pile);
  for (const [name, guest] of Object.entries(set.guests)) guest.pile = name === to;
  const follow = (option: BonusOption): BonusOption[] => {
    if (option.kind !== "card" || option.name !== from) return [option];
    return to ? [{ kind: "card", name: to }] : [];
  };
  const rewritten = (key: string, value: unknown) => {
    const isBonus = typeof value === "string" && key !== "name" && Object.hasOwn(bonuses, value);
    return isBonus ? bonusOf(bonuses[value].options.flatMap(follow)).text : value;
  };
  set.starting_deck.cards = set.starting_deck.cards.flatMap((card) => (card === from ? (to ?? []) : card));
  Object.assign(set, JSON.parse(JSON.stringify(set), rewritten));
}

/** A new guest takes the first of our names that is free, and with it a picture. Returns that name. */
export function addGuest(set: ComponentSet, entered: Partial<Guest>, pictures: string[]): string {
  const numbered = Array.from({ length: MOST_NUMBERED_GUESTS }, (_, n) => `guest${n + pictures.length + 1}`);
  const name = [...pictures, ...numbered].find((key) => !Object.hasOwn(set.guests, key)) ?? "guest";
  const blank = { module: 1, name: null, picture: null };
  set.guests[name] = { ...blank, ...entered, pile: false, source: "box", confirmed: [] } as Guest;
  return name;
}
