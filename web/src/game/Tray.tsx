/** The foot of the table: the decision at hand, and what the player holds. */

import { complain } from "../api";
import { t } from "../i18n";
import { Amount, Bonus } from "../parts/Bonus";
import { Chip } from "../parts/Card";
import { Dice, Die } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { bonusLines, moveText } from "../words";
import { warnings } from "./Controls";
import { send } from "./connection";
import { Draft } from "./Draft";
import { beginDrag, pickUp } from "./dice";
import { Waiting } from "./Orders";
import { Question } from "./Question";
import { Stepper } from "./Review";
import { inspect } from "./Rivals";
import { can, held, legalLike, live, narrow, ofGame, page, review, scene, shownSeat, sketch } from "./state";

export function Tray() {
  return (
    <section class="tray" aria-label={t("tray")}>
      <div class="decision">
        <Decision />
      </div>
      {!narrow.value && (
        <div class="holdings">
          <Stock />
          <DeckTop />
        </div>
      )}
    </section>
  );
}

function Decision() {
  const { view, legal } = scene();
  if (review.value) return <Stepper />;
  if (view.phase === "draft") return <Draft />;
  if (!legal.length)
    return (
      <>
        <Dice faces={view.seats[shownSeat()].dice} />
        <Waiting />
      </>
    );
  return view.question || !view.turn ? <Question /> : <Hand />;
}

async function suggest(): Promise<void> {
  const { version, moves } = await ofGame<{ version: number; moves: string[] }>("/suggestion");
  if (sketch.value || version === live().version) await send(moves, scene().aids.planned?.length);
}

function Hand() {
  const { view, aids } = scene();
  const hand = held.value;
  const dice = view.seats[shownSeat()].dice;
  const planning = view.phase === "planning";
  const juggles = hand && !hand.from ? legalLike(`treat juggle ${hand.face}`) : [];
  const offered = !sketch.value && !aids.planned?.length && page().ahead?.offer;
  return (
    <>
      <div class="row">
        <Roving class="hand" label={t("hand")}>
          {dice.map((face, place) => (
            <Piece
              key={place}
              class="in-hand"
              tip={[t("die", { face }), t("hand.tip")]}
              data={{ face: String(face) }}
              pressed={hand?.face === face && !hand.from && (hand.place ?? dice.indexOf(face)) === place}
              act={() => pickUp({ face, place })}
              onPointerDown={(event) => beginDrag(event, { face, place })}
            >
              <Die face={face} />
            </Piece>
          ))}
        </Roving>
        {Boolean(view.turn?.raises) && (
          <Piece class="price" tip={[t("hand.raises", { n: view.turn?.raises ?? 0 }), t("does.dishwasher")]}>
            <Icon name="dishwasher" />
            {view.turn?.raises} × +1
          </Piece>
        )}
        {planning && (
          <button type="button" class="plain" data-do="suggest" onClick={() => suggest().catch(complain)}>
            {t("hand.suggest")}
          </button>
        )}
        {offered && offered.length > 0 && (
          <button type="button" class="main" data-do="use-plan" onClick={() => send(offered)}>
            {t("orders.use_plan")}
          </button>
        )}
        {juggles.length > 0 && (
          <div class="row juggle">
            {t("hand.juggle")}
            {juggles.map((move) => (
              <Piece key={move} lit tip={[moveText(move)]} data={{ move }} act={() => send([move])}>
                <Die face={Number(move.at(-1))} />
              </Piece>
            ))}
          </div>
        )}
      </div>
      {planning ? <Preview /> : <Advice />}
    </>
  );
}

function Preview() {
  const { view, aids } = scene();
  const plan = Object.entries(view.turn?.plan ?? {}).filter(
    ([what]) => what !== "reputation" || view.module > 2,
  );
  const reached = aids.forecast?.bonuses ?? [];
  return (
    <Roving class="row preview" label={t("plan.pays")}>
      <span class="quiet">{t("plan.pays")}</span>
      {plan.map(([what, n]) => (
        <Piece key={what} tip={[t(`bonus.${what}`, { n }), t(`stock.${what}`)]}>
          <Amount of={what} n={n} />
        </Piece>
      ))}
      {reached.length > 0 && <span class="quiet">{t("plan.reaches")}</span>}
      {reached.map((bonus, place) => (
        <Piece key={place} tip={bonusLines(bonus)}>
          <Bonus bonus={bonus} />
        </Piece>
      ))}
    </Roving>
  );
}

function Advice() {
  const { aids } = scene();
  const better = aids.better_order;
  if (aids.pause) return <p class="warning">{t("serve.pause", { area: t(`area.${aids.pause}`) })}</p>;
  if (!can("end")) return <p class="quiet">{t("serve.by_die")}</p>;
  return (
    <div class="row">
      {warnings().length ? (
        <p class="warning">{warnings().join(" ")}</p>
      ) : (
        <p class="quiet">{t("serve.clean")}</p>
      )}
      {better && (
        <button type="button" class="plain" data-do="reorder" onClick={() => send(better.moves, better.back)}>
          {t("warn.reorder")}
        </button>
      )}
    </div>
  );
}

/** "Now, then planned". */
export function Stock() {
  const { view, aids } = scene();
  const seat = view.seats[shownSeat()];
  const goods = (["thalers", "beer", "schnapps"] as const).filter(
    (what) => what !== "schnapps" || view.module > 1,
  );
  const prays = can("pray");
  return (
    <Roving class="stock" label={t("stock")}>
      {goods.map((what) => {
        const planned = aids.forecast?.[what] ?? seat[what];
        return (
          <Piece
            key={what}
            class={`of-${what}`}
            tip={[
              t(`bonus.${what}`, { n: seat[what] }),
              ...(planned === seat[what] ? [] : [t("stock.planned", { n: planned })]),
              t(`stock.${what}`),
            ]}
          >
            <Icon name={what} />
            <b key={seat[what]} class="pop">
              {seat[what]}
            </b>
            {planned !== seat[what] && <span class="planned">→{planned}</span>}
          </Piece>
        );
      })}
      <Piece
        class={prays ? "price prays" : ""}
        tip={[t("stock.counter_guests", { n: seat.counter_guests }), t("stock.counter_guest")]}
        label={prays ? moveText("pray") : undefined}
        data={{ move: "pray" }}
        act={prays ? () => send(["pray"]) : undefined}
      >
        <Icon name="counter_guest" />
        <b>{seat.counter_guests}</b>
        {prays && (
          <span class="planned">
            →<Icon name="monastery" />
          </span>
        )}
      </Piece>
    </Roving>
  );
}

export function DeckTop() {
  const { view, aids } = scene();
  const { deck_top, deck_unseen, discard } = view.seats[shownSeat()];
  const drawn = aids.top_drawn ?? deck_top.length;
  const top = view.phase === "setup" ? [] : deck_top;
  return (
    <Roving class="pile deck-top" label={t("deck.top")}>
      <Piece
        class="chip deck"
        tip={[
          t("deck.look"),
          t("deck.counts", { deck: deck_top.length + deck_unseen.length, discard: discard.length }),
        ]}
        act={() => inspect(shownSeat())}
      >
        <Icon name="deck" />
        <b>{deck_top.length + deck_unseen.length}</b>
      </Piece>
      {top.length ? (
        <span class="quiet">{t("deck.top")}:</span>
      ) : (
        <span class="quiet">{t("deck.no_top")}</span>
      )}
      {top.map((card, place) => (
        <Chip key={top.length - place} card={card} note={place < drawn ? undefined : t("deck.not_drawn")} />
      ))}
    </Roving>
  );
}
