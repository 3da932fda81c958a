import { t } from "../i18n";
import { Amount, Bonus } from "../parts/Bonus";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { bonusLines, bonusText, moveText, set, standIn } from "../words";
import { send } from "./connection";
import { can, nameOf, printed, scene, shownSeat } from "./state";

const season = () => (scene().view.module > 1 ? "winter" : "summer");
/** The place of a marker in a loop's list; -1 before its first step. */
const placeOn = (spaces: unknown[], steps: number) => (steps ? (steps - 1) % spaces.length : -1);

export const Marker = ({ seat }: { seat: number }) => (
  <span class={`marker seat-${seat}`} aria-hidden="true">
    {seat + 1}
  </span>
);

export function Rounds() {
  const { round } = scene().view;
  return (
    <Roving class="rounds" label={t("track.rounds")}>
      {printed().rounds.map((bonuses, place) => (
        <Piece
          key={place}
          class={`step ${place + 1 === round ? "now" : ""} ${place + 1 < round ? "past" : ""}`}
          tip={[
            t("round", { n: place + 1 }),
            ...bonuses.flatMap(bonusLines),
            ...standIn(season(), ["rounds"]),
          ]}
        >
          <span class="number">
            {place + 1 === round && <Icon name="moon" />}
            {place + 1}
          </span>
          {place + 1 >= round && (
            <span class="row">
              {bonuses.map((bonus) => (
                <Bonus key={bonus} bonus={bonus} />
              ))}
            </span>
          )}
        </Piece>
      ))}
    </Roving>
  );
}

export function Monastery() {
  const { view, aids } = scene();
  const spaces = printed().monastery;
  const planned = aids.forecast?.monastery ?? 0;
  return (
    <section class="box monastery">
      <h2>
        <Icon name="monastery" /> {t("track.monastery")}
      </h2>
      <Roving class="loop" label={t("track.monastery")}>
        {spaces.map((bonus, place) => {
          const here = view.seats.flatMap((seat, number) =>
            placeOn(spaces, seat.monastery) === place ? [number] : [],
          );
          const goal = planned > view.seats[shownSeat()].monastery && placeOn(spaces, planned) === place;
          return (
            <Piece
              key={place}
              class={`step ${goal ? "goal" : ""}`}
              tip={[
                [t("track.space", { n: place + 1 }), ...here.map(nameOf)].join(": "),
                ...bonusLines(bonus),
                t("track.monastery_tip"),
                ...standIn(season(), ["monastery", "monastery_length"]),
              ]}
            >
              {bonus ? <Bonus bonus={bonus} /> : <span class="number">{place + 1}</span>}
              <span class="markers">
                {here.map((seat) => (
                  <Marker key={seat} seat={seat} />
                ))}
              </span>
            </Piece>
          );
        })}
      </Roving>
    </section>
  );
}

export function Reputation({ seat, planned = 0 }: { seat: number; planned?: number }) {
  const spaces = printed().reputation;
  const steps = scene().view.seats[seat].reputation;
  if (!spaces.length) return null;
  return (
    <Roving class="reputation" label={t("track.reputation")}>
      <Piece tip={[t("track.reputation"), t("track.reputation_tip"), ...standIn("reputation")]}>
        <Icon name="reputation" />
      </Piece>
      {spaces.map((space, place) => {
        const here = placeOn(spaces, steps) === place;
        const lines = typeof space === "number" ? [t("track.worth", { n: space })] : bonusLines(space);
        return (
          <Piece
            key={place}
            class={`step ${planned > steps && placeOn(spaces, planned) === place ? "goal" : ""}`}
            tip={[
              t("track.space", { n: place + 1 }) + (here ? `: ${nameOf(seat)}` : ""),
              ...lines,
              ...standIn("reputation"),
            ]}
          >
            {typeof space === "number" ? <b>{space}</b> : <Bonus bonus={space} />}
            <span class="markers">{here && <Marker seat={seat} />}</span>
          </Piece>
        );
      })}
    </Roving>
  );
}

export function GuestBook({ seat, playable }: { seat: number; playable: boolean }) {
  const { view } = scene();
  const signed = view.seats[seat].guest_book;
  const { columns, row_bonus } = set().guest_book;
  if (!signed.length) return null;
  return (
    <Roving class="book" label={t("book")}>
      <Piece
        class="title"
        tip={[t("book"), t("book.tip", { row: bonusText(row_bonus) }), ...standIn("guest_book")]}
      >
        {t("book")}
      </Piece>
      <span class="columns">
        {columns.map(({ costs, cells }, column) => (
          <span key={column} class="column">
            <Amount of="beer" n={costs.join("/")} />
            {cells.map((cell, row) => {
              const move = `sign ${column + 1}`;
              const next = playable && row === signed[column] && can(move);
              const taken = row < signed[column];
              return (
                <Piece
                  key={row}
                  class={`cell ${taken ? "signed" : ""}`}
                  lit={next}
                  label={next ? moveText(move) : undefined}
                  act={next ? () => send([move]) : undefined}
                  tip={[
                    t("book.cell", { costs: costs.join("/"), row: row + 1 }),
                    ...(taken ? [t("book.signed")] : bonusLines(cell)),
                    ...standIn("guest_book"),
                  ]}
                >
                  {taken ? <Icon name="signature" /> : <Bonus bonus={cell} />}
                </Piece>
              );
            })}
          </span>
        ))}
      </span>
      <span class="foot">
        {t("book.row")} <Bonus bonus={row_bonus} />
      </span>
      <span class="foot">{t("book.tiles", { n: view.market.tiles })}</span>
    </Roving>
  );
}
