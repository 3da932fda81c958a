/** Tells the events of an example in full sentences, with the prices, raises and reasons that the log omits. */

import { has, listed, t } from "../i18n";
import type { GameEvent, Move } from "../protocol.gen";
import type { DescribedSet } from "../words/describedSet";
import { type Consequence, consequenceText, isLogged } from "../words/events";
import { moveText } from "../words/moves";
import { cardName } from "../words/names";

function moveSentence(set: DescribedSet, move: Move): string {
  const does = moveText(set, move, "log");
  const forPrice = (goods: string, n: number) =>
    t("rules.story.paid", { does, price: t(`rules.story.price.${goods}`, { n }) });
  if (move.verb === "buy") return forPrice("thalers", set.tavern_cards[move.card].cost);
  if (move.verb === "recruit") return forPrice("beer", set.guests[move.card].cost);
  if ("raises" in move && move.raises)
    return t("rules.story.raised", { does, face: move.face, to: move.face + move.raises });
  return t("rules.story.move", { does });
}

/** Returns one sentence for each run of consequences that have the same cause. */
function consequenceSentences(set: DescribedSet, events: GameEvent[]): string[] {
  const runs: { cause: string; texts: string[] }[] = [];
  for (const event of events.filter((event): event is Consequence => "cause" in event)) {
    const text = consequenceText(set, event);
    if (!text) continue;
    const cause = has(`rules.story.cause.${event.cause.kind}`) ? event.cause.kind : "other";
    const last = runs.at(-1);
    if (last?.cause === cause) last.texts.push(text);
    else runs.push({ cause, texts: [text] });
  }
  return runs.map(({ cause, texts }) => t(`rules.story.cause.${cause}`, { does: listed(texts) }));
}

/** Returns the sentences for one move and all that follows from it. */
export function narrate(set: DescribedSet, events: GameEvent[]): string {
  const moves = events.flatMap((event) => (event.kind === "move" ? event.move : []));
  const arrivals = events.flatMap((event) => (event.kind === "arrives" ? cardName(set, event.card) : []));
  return [
    ...moves.filter((move) => isLogged(move, events.length === 1)).map((move) => moveSentence(set, move)),
    ...consequenceSentences(set, events),
    ...(arrivals.length ? [t("rules.story.arrives", { n: arrivals.length, cards: listed(arrivals) })] : []),
  ].join(" ");
}
