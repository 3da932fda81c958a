/** The game's things in words, following the component set in use. */

import { computed, signal } from "@preact/signals";
import { capital, has, language, listed, t } from "./i18n";
import type { Chair, ComponentSet } from "./types";

/** The set that is being played or edited. */
export const kit = signal<{ set: ComponentSet; unconfirmed: string[] } | null>(null);

export function set(): ComponentSet {
  if (!kit.value) throw new Error("no component set is loaded");
  return kit.value.set;
}

const remembered = computed(() => ({
  kit: kit.value,
  language: language.value,
  lines: new Map<string, string[]>(),
}));

/** Every piece on the table asks for its explanation at every move. */
function once<Args extends unknown[]>(name: string, words: (...args: Args) => string[]) {
  return (...args: Args): string[] => {
    const [{ lines }, key] = [remembered.value, `${name} ${args}`];
    const found = lines.get(key) ?? words(...args);
    lines.set(key, found);
    return found;
  };
}

export const own = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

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

export function sideEffect(side: string): string {
  const { cost, bonuses } = set().sides[side];
  const effect = bonuses.length ? listed(bonuses.filter(Boolean).map(bonusText)) : t(`effect.${side}`);
  return t("side.effect", { cost, effect });
}

export function bonusText(bonus: string): string {
  if (!bonus) return t("bonus.none");
  if (bonus.includes(" or ")) return bonus.split(" or ").map(bonusText).join(t("bonus.or"));
  const [kind, rest] = bonus.split(" ");
  if (kind === "card") return cardName(rest);
  if (kind === "side") return sideName(rest);
  if (kind === "upgrade" && rest) return t("bonus.upgrade_area", { area: t(`area.${rest}`) });
  return t(`bonus.${kind}`, { n: Number(rest) });
}

/** With what a side or a tavern card does. */
export const bonusLines = once("bonusLines", (bonus: string) => {
  const details = bonus.split(" or ").flatMap((option) => {
    const [kind, rest] = option.split(" ");
    if (kind === "side" && own(set().sides, rest)) return `${sideName(rest)}: ${sideEffect(rest)}`;
    return kind === "card" && has(`does.${rest}`) ? t(`does.${rest}`) : [];
  });
  return [capital(bonusText(bonus)), ...details];
});

/** Says which of an entry's values are not known to be the printed ones. */
export const standIn = once("standIn", (entry: string, only?: string[]) => {
  const keys = (kit.value?.unconfirmed ?? [])
    .filter((path) => path.startsWith(`${entry}.`))
    .map((path) => path.slice(entry.length + 1))
    .filter((key) => !only || only.includes(key));
  return keys.length ? [t("tip.stand_in", { values: listed(keys.map((key) => t(`field.${key}`))) })] : [];
});

export const cardLines = once("cardLines", (card: string) => {
  const title = capital(cardName(card));
  if (cardKind(card) === "staff") {
    const { cost, vp } = set().tavern_cards[card];
    return [title, t(`does.${card}`), t("tip.staff", { cost, vp }), ...standIn(`tavern_cards.${card}`)];
  }
  const guest = own(set().guests, card);
  const { die, vp } = guest ?? set().patrons[card];
  return [
    title,
    t("tip.patron", { die, vp }),
    ...(card === "noble" ? [t("does.noble")] : []),
    ...(guest ? [t("tip.guest", { cost: guest.cost })] : []),
    ...(guest?.bonus ? [t("tip.guest_bonus", { bonus: bonusText(guest.bonus) })] : []),
    ...standIn(`${guest ? "guests" : "patrons"}.${card}`),
  ];
});

export const areaLines = once("areaLines", (area: string, upgraded: boolean) => {
  const { gives, cost, discount } = set().areas[area];
  const after = t(`gives.${area}`, { n: gives[1] });
  return [
    capital(t(`area.${area}`)),
    t(`gives.${area}`, { n: gives[Number(upgraded)] }),
    upgraded ? t("tip.upgraded") : t("tip.upgrade", { cost, after }),
    ...(discount && !upgraded ? [t("tip.discount", { card: cardName(area), discount })] : []),
    ...standIn(`areas.${area}`),
  ];
});

/** `do` words a move as a command; `log` as what somebody does. */
export function moveText(move: string, voice: "do" | "log" = "do"): string {
  const [verb, a, b, c] = move.split(" ");
  const say = (key: string, values?: Record<string, string | number>) => t(`${voice}.${key}`, values);
  switch (verb) {
    case "place":
    case "serve":
      return say(verb, { face: a, space: spaceName(b) });
    case "move":
      return say(verb, { face: a, from: spaceName(b), space: spaceName(c) });
    case "buy":
    case "recruit":
    case "remove":
    case "dismiss":
      return say(verb, { card: cardName(a, "object") });
    case "upgrade":
      return say(verb, { area: t(`area.${a}`), n: Number(b ?? 0) });
    case "choose":
      return say(verb, { bonus: bonusText(move.slice("choose ".length)) });
    case "treat":
      if (a === "juggle") return say(a, { face: b, to: c });
      return a === "encore" ? say(a, { card: cardName(b, "object") }) : say(verb, { side: sideName(a) });
    default:
      return say(verb, { n: Number(a) });
  }
}

/** A whole line of play, without the moves that go without saying. */
export function lineText(moves: string[]): string {
  const telling = moves.filter((move) => !/^(serve|sing|ready|end)/.test(move));
  return (telling.length ? telling : moves).map((move) => moveText(move)).join(" · ");
}

export function chairName(chairs: Chair[], seat: number): string {
  const { name, bot, open } = chairs[seat];
  if (name) return name;
  if (!bot) return t(open ? "seat.open" : "seat.numbered", { n: seat + 1 });
  return (
    t(`bot.${bot}`) +
    (chairs.filter((other) => !other.name && other.bot === bot).length > 1 ? ` ${seat + 1}` : "")
  );
}

export function counted(cards: string[]): [card: string, count: number][] {
  return [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length]);
}
