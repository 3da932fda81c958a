/** Opens the rulebook, and names the places in it that a piece can link to. */

import { signal } from "@preact/signals";
import type { BonusOption } from "../protocol.gen";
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
  topic?: Topic;
  /** Without it, the rulebook has the set of the table on screen, or else the shipped one. */
  set?: DescribedSet | null;
}

/** The last request for the rulebook's dialog. `main.tsx` opens it, and loads its code. */
export const rulesRequest = signal<RulesRequest | null>(null);

/** From the first page, goes to the rulebook's address. Any other screen stays, under a dialog. */
export function showRules(request: RulesRequest = {}): void {
  const [screen] = pathIn(location.hash);
  if (!screen || screen === "rules") location.hash = "#/rules";
  else rulesRequest.value = { ...request };
}
