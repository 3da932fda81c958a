import { t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { Pile } from "../parts/Card";
import { openDialog } from "../parts/Dialog";
import { Dice } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { nameOf, page, scene } from "./state";
import { Tavern } from "./Tavern";
import { Marker } from "./Tracks";

export function inspect(seat: number): void {
  openDialog(t("tavern.of", { name: nameOf(seat) }), () => <Inspection seat={seat} />, true);
}

function Inspection({ seat }: { seat: number }) {
  const tavern = scene().view.seats[seat];
  const piles = {
    "deck.top": tavern.deck_top,
    "deck.holds": tavern.deck_unseen,
    "deck.discard": tavern.discard,
  };
  return (
    <>
      <Tavern seat={seat} playable={false} />
      <p class="row">
        {summary(seat)} <Dice faces={tavern.dice} />
      </p>
      {Object.entries(piles).map(([key, cards]) => (
        <div key={key} class="row">
          <b>
            {t(key)} ({cards.length})
          </b>
          <Pile label={t(key)} cards={cards} />
        </div>
      ))}
    </>
  );
}

export function summary(seat: number): string {
  const { score, thalers, beer, schnapps, counter_guests } = scene().view.seats[seat];
  const goods = Object.entries(scene().view.module > 1 ? { thalers, beer, schnapps } : { thalers, beer });
  return [
    t("points", { n: score }),
    ...goods.map(([what, n]) => t(`bonus.${what}`, { n })),
    t("stock.counter_guests", { n: counter_guests }),
  ].join(", ");
}

function status(seat: number): string {
  const { name, bot, connected } = page().chairs[seat];
  if (!name || !(bot || page().online)) return "";
  return t(bot ? "seat.left_to_bot" : connected ? "seat.connected" : "seat.away");
}

export function Rivals() {
  const { view } = scene();
  return (
    <section class="box rivals" aria-label={t("tab.rivals")}>
      {view.seats.map((tavern, seat) => (
        <button
          key={seat}
          type="button"
          class={`rival ${view.to_move === seat ? "to-move" : ""}`}
          data-seat={seat}
          title={t("seat.look")}
          aria-current={view.to_move === seat}
          onClick={() => inspect(seat)}
        >
          <span class="unseen">{[nameOf(seat), summary(seat), status(seat)].filter(Boolean).join(". ")}</span>
          <span class="face" aria-hidden="true">
            <Marker seat={seat} />
            <span class="who">
              <b>{nameOf(seat)}</b>
              {view.first_player === seat && <Icon name="first" />}
              <small>{status(seat)}</small>
            </span>
            <Amount of="thalers" n={tavern.thalers} />
            <Amount of="beer" n={tavern.beer} />
            <b key={tavern.score} class="points pop">
              {tavern.score}
            </b>
          </span>
        </button>
      ))}
    </section>
  );
}
