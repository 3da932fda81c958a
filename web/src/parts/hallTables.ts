/**
 * Decides who sits at which table in the hall. The rules do not care, so patrons sit in the order of
 * arrival.
 */

export interface Table {
  card: string | null;
  /** Its index among the tables with this card, from the left. */
  nth: number;
  /** How many cards sit at it. */
  sharedBy: number;
}

/**
 * Returns the tables. `came` is every patron as drawn, and `seated` those still here. One who left leaves a
 * gap. All copies of a card in `sharers` sit at the first one's table.
 */
export function arrangeTables(came: string[], seated: string[], tables: number, sharers: string[]): Table[] {
  const shares = (card: string | null) => card !== null && sharers.includes(card);
  const waiting = [...seated];
  const takeOut = (card: string) =>
    waiting.includes(card) ? waiting.splice(waiting.indexOf(card), 1)[0] : null;
  const inOrder = [...came.map((card) => [card, takeOut(card)]), ...waiting.map((card) => [card, card])];
  const arrivals = inOrder.map(([card]) => card);
  const cards = inOrder.flatMap(([card, here], index) =>
    shares(card) && index > arrivals.indexOf(card) ? [] : [here],
  );
  const taken = cards.findLastIndex(Boolean) + 1;
  return Array.from({ length: Math.max(tables, taken) }, (_, index) => {
    const card = cards[index] ?? null;
    const nth = cards.slice(0, index).filter((other) => other === card).length;
    return { card, nth, sharedBy: shares(card) ? seated.filter((other) => other === card).length : 1 };
  });
}
