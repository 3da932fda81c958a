/** Opens the rulebook, and names the places in it that a piece can link to. */

import { signal } from "@preact/signals";
import { type BonusOption, MODULES } from "../protocol.gen";
import type { DescribedSet } from "../words/describedSet";
import { pathIn } from "./links";

export type SectionName =
  | "aim"
  | "house_rules"
  | "tavern"
  | "cards"
  | "setup"
  | "order"
  | "evening"
  | "filling"
  | "servers"
  | "draft"
  | "planning"
  | "serving"
  | "buying"
  | "upgrades"
  | "recruiting"
  | "ending"
  | "closing"
  | "bonuses"
  | "counter_guests"
  | "monastery"
  | "removing"
  | "scoring"
  | "schnapps"
  | "entertainers"
  | "reputation"
  | "bards"
  | "change_of_plan"
  | "start_cards"
  | "guest_book"
  | "next"
  | "tavern_cards"
  | "patrons"
  | "guests"
  | "areas"
  | "symbols"
  | "rulings"
  | "aid"
  | "controls"
  | "about";

/** A section of the rulebook, or an entry of one of its lists. */
export type Topic = SectionName | `${"card" | "area" | "side" | "symbol" | "ruling"}-${string}`;

/** The section that explains each thing that a plan can pay. */
export const TOPICS_OF_GOODS: Record<string, Topic> = {
  thalers: "buying",
  beer: "recruiting",
  schnapps: "schnapps",
  monastery: "monastery",
  reputation: "reputation",
};

export function topicOfBonus(option: BonusOption): Topic {
  if (option.kind === "upgrade_area") return `area-${option.name}`;
  return "name" in option ? `${option.kind}-${option.name}` : `symbol-${option.kind}`;
}

export interface RulesRequest {
  topic?: string;
  /** Without it, the rulebook has the module of the table on screen, or else the first. */
  module?: number;
  /** Without it, the rulebook has the set of the table on screen, or else the shipped one. */
  set?: DescribedSet | null;
}

/** The last request for the rulebook's dialog. `main.tsx` opens it, and loads its code. */
export const rulesRequest = signal<RulesRequest | null>(null);

/** Marks the entry of the browser's history that was added when the rulebook opened over a table. */
const OVER_A_TABLE = "rules over a table";

/** From the first page, goes to the rulebook's address. Any other screen stays, under a dialog. */
export function showRules(request: RulesRequest & { topic?: Topic } = {}): void {
  const [screen, game, rest] = pathIn(location.hash);
  if (screen === "game" && !rest) history.pushState(OVER_A_TABLE, "", `#/game/${game}/rules`);
  if (!screen || screen === "rules") location.hash = "#/rules";
  else rulesRequest.value = { ...request };
}

/** Returns what a path such as `game/ID/rules/3/bards` asks for, or null for any other path. */
export function rulesOverTableAt([screen, , rules, module, topic]: string[]): RulesRequest | null {
  if (screen !== "game" || rules !== "rules") return null;
  return { module: MODULES.find((known) => String(known) === module), topic };
}

/** Puts a place of the rulebook, such as `rules/3/bards`, into the address of the table beneath it. */
export function noteRulesPlace(place: string): void {
  const path = pathIn(location.hash);
  if (rulesOverTableAt(path)) history.replaceState(history.state, "", `#/game/${path[1]}/${place}`);
}

/** Returns to the table's own address. */
export function leaveRules(): void {
  const path = pathIn(location.hash);
  if (!rulesOverTableAt(path)) return;
  if (history.state === OVER_A_TABLE) history.back();
  else location.replace(`#/game/${path[1]}`);
}
