/** The guide's tips: when each applies, and what it outlines on the table. */

import { spotSelector } from "../../parts/spots";
import type { GameEvent } from "../../protocol.gen";
import { causesOfNobles } from "../../session/logQueries";
import { can, type Scene, withVerb } from "../../session/scene";
import { offersSide } from "../../words/bonuses";

export interface TipContext extends Scene {
  log: GameEvent[][];
  /** The first card that the seat paid for, and in which round. */
  bought: { card: string; round: number } | null;
}

interface Tip {
  /** The module whose first game shows this tip again. */
  module: number;
  applies(context: TipContext): boolean;
  /** Returns a CSS selector for the things that the tip is about. */
  about(context: TipContext): string;
}

const tip = (module: number, about: string, applies: Tip["applies"]): Tip => ({
  module,
  applies,
  about: () => about,
});

export const MAIN_BUTTON = ".controls :is([data-do=serve], [data-do=end])";
const ANSWERS = ".answers";
const THALERS_AND_BEER = spotSelector("purse:thalers", "purse:beer");

const isIn = (phase: string) => (context: TipContext) => context.view.phase === phase;
const isPlanning = isIn("planning");
const asksForSide = ({ question }: TipContext) => offersSide(question?.bonus.options ?? []);
const own = ({ view, seat }: TipContext) => view.seats[seat];
const isShopping = (context: TipContext) => can(context, "end") && can(context, "buy", "recruit");

function hasArrived(context: TipContext): boolean {
  const { bought, view } = context;
  return bought?.round === view.round - 1 && !view.turn && own(context).laid_out.includes(bought.card);
}

/** The guide shows the first tip that applies and is not learned, preferring those of the game's module. */
export const TIPS: Record<string, Tip> = {
  start: tip(4, ANSWERS, isIn("setup")),
  welcome: tip(1, ".tables .patron", isIn("filling")),
  arrived: {
    module: 1,
    applies: hasArrived,
    about: ({ bought }) => spotSelector(`station:${bought?.card}`, `patron:${bought?.card}`),
  },
  draft: tip(1, ".coaster.own", isIn("draft")),
  place: tip(1, ".tray .hand", (context) => isPlanning(context) && can(context, "place")),
  serve: tip(1, ".preview", (context) => isPlanning(context) && !can(context, "place")),
  shop: tip(1, THALERS_AND_BEER, isShopping),
  end: tip(1, ".deck-top", (context) => can(context, "end") && !isShopping(context)),
  counter: tip(1, spotSelector("purse:counter_guest", "station:counter_guest"), (context) =>
    can(context, "redraw"),
  ),
  sides: tip(2, ANSWERS, asksForSide),
  evening: tip(1, ANSWERS, (context) => isIn("evening")(context) && !asksForSide(context)),
  raise: tip(
    1,
    spotSelector("station:dishwasher"),
    (context) => isPlanning(context) && Boolean(context.view.turn?.raises),
  ),
  reputation: tip(3, ".reputation", (context) => isPlanning(context) && context.layout.reputation.length > 0),
  bards: tip(3, spotSelector("card:bard"), (context) =>
    withVerb(context.legal, "buy").some(({ card }) => card === "bard"),
  ),
  book: tip(5, ".book", (context) => own(context).guest_book.length > 0 && can(context, "end")),
  schnapps: tip(2, `.sides, ${spotSelector("purse:schnapps")}`, (context) =>
    can(context, "treat", "juggle", "encore"),
  ),
  upgrade: tip(1, ".upgrade.lit", (context) => can(context, "upgrade")),
  nobles: tip(
    1,
    ".nobles .prices",
    (context) => can(context, "end") && causesOfNobles(context.log, context.seat).length > 0,
  ),
  pray: tip(
    1,
    spotSelector("purse:counter_guest"),
    (context) => can(context, "pray") && context.view.round > 1,
  ),
  last: tip(
    1,
    THALERS_AND_BEER,
    (context) => isPlanning(context) && context.view.round === context.view.rounds,
  ),
};

export function firstPurchase(log: GameEvent[][], seat: number): TipContext["bought"] {
  let round = 0;
  for (const event of log.flat()) {
    if (event.kind === "round") round = event.number;
    if (event.kind !== "move" || event.seat !== seat) continue;
    if (event.move.verb === "buy" || event.move.verb === "recruit") return { card: event.move.card, round };
  }
  return null;
}
