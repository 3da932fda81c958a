/** Shows a decision that is not about dice. Each answer is drawn as what it gives. */

import { Marked } from "../coach/Marks";
import { capital, listed, t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { Pile } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { Piece } from "../parts/Piece";
import { type Topic, topicOfBonus } from "../parts/rules";
import type { BonusOption, Move, SeatPosition } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { bonusLines, bonusText, offersSide, optionText, sideEffect, startCardText } from "../words/bonuses";
import { type DescribedSet, printedBonus, useSet } from "../words/describedSet";
import { areaLines, cardLines } from "../words/explanations";
import { moveText } from "../words/moves";
import { cardName, columnCosts, sideName } from "../words/names";
import { StoppedMoves } from "./early/StoppedMoves";

interface Look {
  pictures: BonusOption[][];
  caption: string;
  note?: string;
  tip?: string[];
}

function lookOfChoice(set: DescribedSet, option: BonusOption): Look {
  const pictures = [[option]];
  if (option.kind === "side")
    return {
      pictures,
      caption: sideName(option.name),
      note: sideEffect(set, option.name),
      tip: [t("question.for_good")],
    };
  if (option.kind === "upgrade_area")
    return {
      pictures,
      caption: capital(t(`tile.${option.name}`)),
      tip: areaLines(set, option.name, true).slice(1, 2),
    };
  const caption = capital(optionText(set, option));
  if (option.kind !== "card") return { pictures, caption, tip: bonusLines(set, [option]) };
  const [, note, ...tip] = cardLines(set, option.name);
  return { pictures, caption, note, tip };
}

function lookOf(set: DescribedSet, move: Move, seat: SeatPosition, fillsARow: boolean): Look {
  switch (move.verb) {
    case "start": {
      const pictures = set.start_cards.cards[move.number - 1].map((text) => printedBonus(set, text).options);
      const note = capital(startCardText(set, move.number));
      const lines = new Set(pictures.flatMap((options) => bonusLines(set, options)));
      return { pictures, caption: "", note, tip: [...lines] };
    }
    case "choose":
      return lookOfChoice(set, move.option);
    case "sign": {
      const column = move.number - 1;
      const { cells } = set.guest_book.columns[column];
      const printed = [cells[seat.guest_book[column]], ...(fillsARow ? [set.guest_book.row_bonus] : [])];
      const pictures = printed.map((text) => printedBonus(set, text).options);
      const note = listed(pictures.map((options) => bonusText(set, options)));
      const caption = t("book.column", { costs: columnCosts(set, move.number) });
      return { pictures, caption, note, tip: pictures.flatMap((options) => bonusLines(set, options)) };
    }
    case "remove":
    case "dismiss":
    case "encore": {
      const pictures: BonusOption[][] = [[{ kind: "card", name: move.card }]];
      return {
        pictures,
        caption: capital(cardName(set, move.card)),
        tip: cardLines(set, move.card).slice(1),
      };
    }
    case "redraw":
      return { pictures: [], caption: moveText(set, move), note: t("question.redraw_cost") };
    case "keep":
    case "skip":
    // These moves are made with the dice and in the market, and are never listed here.
    case "draft":
    case "place":
    case "juggle":
    case "ready":
    case "serve":
    case "move":
    case "sing":
    case "pray":
    case "buy":
    case "upgrade":
    case "recruit":
    case "nobles":
    case "treat":
    case "end":
      return { pictures: [], caption: moveText(set, move) };
    default:
      return move satisfies never;
  }
}

const TOPICS: Partial<Record<Move["verb"], Topic>> = {
  start: "start_cards",
  keep: "filling",
  redraw: "filling",
  sign: "guest_book",
  remove: "removing",
  dismiss: "symbol-dismiss",
  encore: "side-encore",
};

const topicOf = (move: Move) =>
  move.verb === "choose" ? topicOfBonus(move.option) : (TOPICS[move.verb] ?? "bonuses");

function Choice({ move, seat }: { move: Move; seat: SeatPosition }) {
  const set = useSet();
  const session = useSession();
  const fillsARow = useScene().aids?.row_fillers.includes(move.text) ?? false;
  const { pictures, caption, note, tip = [] } = lookOf(set, move, seat, fillsARow);
  // A start card's move already lists what its note does.
  const title = move.verb === "start" || !note ? [moveText(set, move)] : [moveText(set, move), note];
  return (
    <Piece
      class="answer"
      lit
      topic={topicOf(move)}
      tip={[...title, ...tip]}
      data={{ move: move.text }}
      act={() => session.play(move)}
    >
      <span class="row">
        {move.verb === "redraw" && <Icon name="counter_guest" />}
        {pictures.map((options, index) => (
          <BonusIcons key={index} options={options} />
        ))}
        <b>{caption}</b>
      </span>
      {note && <small>{note}</small>}
      <Marked is={({ text }) => text === move.text} />
    </Piece>
  );
}

function SidesToCome() {
  const set = useSet();
  const { layout, view } = useScene();
  const later = layout.rounds
    .slice(view.round)
    .flat()
    .filter(({ options }) => offersSide(options));
  return (
    <div class="row">
      <span class="quiet">
        {t("question.for_good")} {later.length > 0 && t("question.to_come")}
      </span>
      {later.map(({ text, options }) => (
        <Piece key={text} topic="entertainers" tip={bonusLines(set, options)}>
          <BonusIcons options={options} />
        </Piece>
      ))}
    </div>
  );
}

function RedrawSource({ seat }: { seat: SeatPosition }) {
  const deck = [...seat.deck_top, ...seat.deck_unseen];
  if (!deck.length) return <div class="quiet">{t("question.empty_deck")}</div>;
  return (
    <div class="row">
      <span class="quiet">{t("question.deck")}</span>
      <Pile label={t("deck.holds")} cards={deck} />
      {seat.discard.length > 0 && (
        <span class="quiet">{t("question.then_discard", { n: seat.discard.length })}</span>
      )}
    </div>
  );
}

export function Question() {
  const scene = useScene();
  const seat = scene.view.seats[scene.seat];
  return (
    <>
      <div class="row answers">
        {scene.legal.map((move) => (
          <Choice key={move.text} move={move} seat={seat} />
        ))}
      </div>
      {scene.stopped && <StoppedMoves {...scene.stopped} />}
      {scene.view.phase === "filling" && <RedrawSource seat={seat} />}
      {scene.question && offersSide(scene.question.bonus.options) && <SidesToCome />}
    </>
  );
}
