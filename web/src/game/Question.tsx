/** Every decision that is not about dice: each answer is drawn as what it gives. */

import { capital, t } from "../i18n";
import { Bonus } from "../parts/Bonus";
import { Pile } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece } from "../parts/Piece";
import {
  areaLines,
  bonusLines,
  bonusText,
  cardLines,
  cardName,
  moveText,
  set,
  sideEffect,
  sideName,
} from "../words";
import { send } from "./connection";
import { printed, scene, shownSeat } from "./state";

/** The pictures, the caption and the explanation of an answer. */
function describe(move: string): [bonuses: string[], caption: string, note: string, tip: string[]] {
  const [verb, a, b] = move.split(" ");
  if (verb === "start") {
    const bonuses = set().start_cards.cards[Number(a) - 1];
    return [bonuses, "", capital(bonuses.map(bonusText).join(", ")), bonuses.flatMap(bonusLines)];
  }
  if (verb === "choose") {
    const bonus = move.slice("choose ".length);
    if (a === "side") return [[bonus], sideName(b), sideEffect(b), [t("question.for_good")]];
    if (a === "upgrade" && b) return [[bonus], capital(t(`tile.${b}`)), "", areaLines(b, true).slice(1, 2)];
    return [
      [bonus],
      capital(bonusText(bonus)),
      bonusLines(bonus)[1] ?? (a === "card" ? cardLines(b)[1] : ""),
      a === "card" ? cardLines(b).slice(1) : bonusLines(bonus),
    ];
  }
  if (verb === "sign") {
    const column = set().guest_book.columns[Number(a) - 1];
    const cell = column.cells[scene().view.seats[shownSeat()].guest_book[Number(a) - 1]];
    return [[cell], t("book.column", { n: a }), bonusText(cell), bonusLines(cell)];
  }
  const card = verb === "treat" ? b : a;
  return card
    ? [[`card ${card}`], capital(cardName(card)), "", cardLines(card).slice(1)]
    : [[], moveText(move), move === "redraw" ? t("question.redraw_cost") : "", []];
}

export function Question() {
  const { view, legal } = scene();
  const seat = view.seats[shownSeat()];
  const later = printed()
    .rounds.slice(view.round)
    .flat()
    .filter((bonus) => bonus.includes("side "));
  return (
    <>
      <div class="row answers">
        {legal.map((move) => {
          const [bonuses, caption, note, tip] = describe(move);
          return (
            <Piece
              key={move}
              class="answer"
              lit
              tip={[moveText(move), ...(note ? [note] : []), ...tip]}
              data={{ move }}
              act={() => send([move])}
            >
              <span class="row">
                {move === "redraw" && <Icon name={"counter_guest"} />}
                {bonuses.map((bonus, place) => (
                  <Bonus key={place} bonus={bonus} />
                ))}
                <b>{caption}</b>
              </span>
              {note && <small>{note}</small>}
            </Piece>
          );
        })}
      </div>
      {view.phase === "filling" && (
        <div class="row">
          <span class="quiet">{t("question.deck")}</span>
          <Pile label={t("deck.holds")} cards={[...seat.deck_top, ...seat.deck_unseen]} />
          {seat.discard.length > 0 && (
            <span class="quiet">{t("question.then_discard", { n: seat.discard.length })}</span>
          )}
        </div>
      )}
      {view.question?.bonus.includes("side ") && (
        <div class="row">
          <span class="quiet">
            {t("question.for_good")} {later.length > 0 && t("question.to_come")}
          </span>
          {later.map((bonus) => (
            <Piece key={bonus} tip={bonusLines(bonus)}>
              <Bonus bonus={bonus} />
            </Piece>
          ))}
        </div>
      )}
    </>
  );
}
