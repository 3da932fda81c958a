/** The rounds, the monastery and the reputation track. */

import { t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { Marker, useNames } from "../parts/Seat";
import { useScene } from "../session/hooks";
import { bonusLines } from "../words/bonuses";
import { standIn } from "../words/explanations";

/** The place of a marker in a loop's list; -1 before its first step. */
const placeOn = (spaces: unknown[], steps: number) => (steps ? (steps - 1) % spaces.length : -1);

/** Where a plan takes the marker; -1 if it stays. */
const goalOn = (spaces: unknown[], steps: number, planned = 0) =>
  planned > steps ? placeOn(spaces, planned) : -1;

export function Rounds() {
  const { view, layout } = useScene();
  return (
    <Roving class="rounds" label={t("track.rounds")}>
      {layout.rounds.map((bonuses, place) => {
        const round = place + 1;
        const lines = bonuses.flatMap(({ options }) => bonusLines(options));
        return (
          <Piece
            key={round}
            class={`step ${round === view.round ? "now" : ""} ${round < view.round ? "past" : ""}`}
            tip={[t("round", { n: round }), ...lines, ...standIn(layout.season, ["rounds"])]}
          >
            <span class="number">
              {round === view.round && <Icon name="moon" />}
              {round}
            </span>
            {round >= view.round && (
              <span class="row">
                {bonuses.map(({ options }, order) => (
                  <BonusIcons key={order} options={options} />
                ))}
              </span>
            )}
          </Piece>
        );
      })}
    </Roving>
  );
}

export function Monastery() {
  const { view, layout, turnAids, seat: shown } = useScene();
  const names = useNames();
  const spaces = layout.monastery;
  const goal = goalOn(spaces, view.seats[shown].monastery, turnAids?.forecast.monastery.sure);
  const places = view.seats.map(({ monastery }) => placeOn(spaces, monastery));
  return (
    <section class="pane monastery">
      <h2>
        <Icon name="monastery" /> {t("track.monastery")}
      </h2>
      <Roving class="loop" label={t("track.monastery")}>
        {spaces.map(({ options }, place) => {
          const here = [...places.keys()].filter((seat) => places[seat] === place);
          return (
            <Piece
              key={place}
              class={`step ${goal === place ? "goal" : ""}`}
              tip={[
                [t("track.space", { n: place + 1 }), ...here.map((seat) => names[seat])].join(": "),
                ...bonusLines(options),
                t("track.monastery_tip"),
                ...standIn(layout.season, ["monastery", "monastery_length"]),
              ]}
            >
              {options.length ? <BonusIcons options={options} /> : <span class="number">{place + 1}</span>}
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

export function Reputation({ seat, planned }: { seat: number; planned?: number }) {
  const { view, layout } = useScene();
  const name = useNames()[seat];
  const spaces = layout.reputation;
  const steps = view.seats[seat].reputation;
  if (!spaces.length) return null;
  return (
    <Roving class="reputation" label={t("track.reputation")}>
      <Piece tip={[t("track.reputation"), t("track.reputation_tip"), ...standIn("reputation")]}>
        <Icon name="reputation" />
      </Piece>
      {spaces.map((space, place) => {
        const here = placeOn(spaces, steps) === place;
        const title = t("track.space", { n: place + 1 });
        const lines =
          typeof space === "number" ? [t("track.worth", { n: space })] : bonusLines(space.options);
        return (
          <Piece
            key={place}
            class={`step ${goalOn(spaces, steps, planned) === place ? "goal" : ""}`}
            tip={[here ? `${title}: ${name}` : title, ...lines, ...standIn("reputation")]}
          >
            {typeof space === "number" ? <b>{space}</b> : <BonusIcons options={space.options} />}
            <span class="markers">{here && <Marker seat={seat} />}</span>
          </Piece>
        );
      })}
    </Roving>
  );
}
