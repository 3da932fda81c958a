/** Fetches a rulebook's data, and gives its texts the numbers of its set. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { listed, t } from "../i18n";
import { addMessages, type Messages } from "../i18n/catalogues";
import { FEWEST_SEATS, MOST_SEATS, type Rulebook, type RulebookRequest } from "../protocol.gen";
import { call } from "../transport";
import { Refusal } from "../transport/types";
import { rowBonusText } from "../words/bonuses";
import { type DescribedSet, describedSet } from "../words/describedSet";
import { cardName, withCounts } from "../words/names";

addMessages(
  import.meta.glob<Messages>("../../../src/karczma/_texts/*/rulebook.json", {
    eager: true,
    import: "default",
  }),
);

export interface Book extends Rulebook {
  set: DescribedSet;
  /** Why the set that was asked for is not valid, if this book has the shipped set in its place. */
  fault?: string;
}

export async function fetchBook(module: number, described?: DescribedSet | null): Promise<Book> {
  const body: RulebookRequest = { module };
  if (described) {
    const { bonuses, unconfirmed, dice_areas, table_sharers, ...printed } = described;
    body.set = printed;
  }
  try {
    const rulebook = await call<Rulebook>("/_/sets/rulebook", { body });
    return { ...rulebook, set: describedSet(rulebook.description) };
  } catch (error) {
    // A set in the editor may be unfinished, and its owner should still be able to read the rules.
    const isInvalid = error instanceof Refusal && error.kind === "refused" && !error.isTemporary;
    if (!described || !isInvalid) throw error;
    return { ...(await fetchBook(module)), fault: error.message };
  }
}

export const BookContext = createContext<Book | null>(null);

export function useBook(): Book {
  const book = useContext(BookContext);
  if (!book) throw new Error("this is drawn outside the rulebook");
  return book;
}

const orNone = (text: string) => text || t("rules.nothing");

export const discountedAreas = ({ areas }: DescribedSet) =>
  Object.keys(areas).filter((area) => areas[area].discount);
export const schnappsTiles = ({ winter }: DescribedSet) =>
  Object.entries(winter.schnapps_tiles).filter(([, n]) => n);

/** Returns the values that the rulebook's paragraphs may quote. */
export function quotedValues({
  set,
  module,
  rounds,
  monastery,
  market,
}: Book): Record<string, string | number> {
  const { limits, areas, starting_deck } = set;
  const names = (cards: string[]) => orNone(withCounts(cards.map((card) => cardName(set, card))));
  const regulars = Object.entries(starting_deck.regulars).flatMap(([card, n]) =>
    n ? t("rules.setup.regular", { n, die: set.patrons[card].die }) : [],
  );
  const noblePrices = limits.noble_prices.map((cost, entry) =>
    t("market.noble_price", { n: entry + 1, cost }),
  );
  return {
    module,
    fewest: FEWEST_SEATS,
    most: MOST_SEATS,
    rounds: rounds.length,
    monastery: monastery.length,
    noble: set.patrons.noble.vp,
    noble_prices: noblePrices.join(", "),
    white: limits.white_dice,
    coloured: limits.coloured_dice,
    display: market.display.length,
    guests: limits.guests_per_turn[module - 1],

    schnapps: limits.schnapps_kept,
    schnapps_tiles: listed(schnappsTiles(set).map(([round, n]) => t("rules.schnapps.tile", { round, n }))),
    tiles: limits.signature_tiles,
    tables: areas.table.gives[0],
    safe: areas.safe.gives[0],
    big_safe: areas.safe.gives[1],
    storage: areas.storage.gives[0],
    big_storage: areas.storage.gives[1],
    discounted: names(discountedAreas(set)),
    regulars: orNone(listed(regulars)),
    starting: names(starting_deck.cards),
    pile: names(market.pile ? [market.pile.guest] : []),
    shown: set.start_cards.shown,
    row: rowBonusText(set),
    unconfirmed: set.unconfirmed.length,
  };
}

/** Returns a function that formats one of the rulebook's paragraphs. */
export function useParagraphs(): (name: string) => string {
  const values = quotedValues(useBook());
  return (name) => t(`rules.${name}`, values);
}
