/** The round track, the monastery and the reputation track. */

import { Scenery } from "../art/Scenery";
import { t } from "../i18n";
import { BonusIcons, SeveralBonuses } from "../parts/Bonus";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { type Cell, cellsOf, inCell, placeOn } from "../parts/paths";
import { monasteryCells, Road } from "../parts/Road";
import { Marker, useNames } from "../parts/Seat";
import { type Spot, spotProps } from "../parts/spots";
import type { Bonus } from "../protocol.gen";
import { useInScene, useLayout } from "../session/hooks";
import { useMarkerSteps } from "../stage/markerSteps";
import { bonusLines } from "../words/bonuses";
import { type DescribedSet, useSet } from "../words/describedSet";

const REPUTATION_COLUMNS = 16;

/** Returns the index to which a plan takes the marker, or -1 if it stays. */
const goalOn = (spaces: unknown[], steps: number, planned = 0) =>
  planned > steps ? placeOn(spaces, planned) : -1;

const stepClass = (states: Record<string, boolean>) =>
  ["step", ...Object.keys(states).filter((state) => states[state])].join(" ");

const linesOf = (set: DescribedSet, bonuses: Bonus[]) =>
  bonuses.flatMap(({ options }) => bonusLines(set, options));

/** A seat's marker on a track. It waits on the first of the `cells` before its first step. */
function Pawn({ seat, steps, cells, spot }: { seat: number; steps: number; cells: Cell[]; spot?: Spot }) {
  const index = placeOn(cells.slice(1), useMarkerSteps(steps)) + 1;
  return (
    <span key={index} class={`pawn seat-${seat}`} style={inCell(cells[index])} {...spotProps(spot)}>
      <Marker seat={seat} />
    </span>
  );
}

export function Rounds() {
  const set = useSet();
  const layout = useLayout();
  const now = useInScene(({ view }) => view.round);
  return (
    <Roving class="rounds" label={t("track.rounds")}>
      {layout.rounds.map((bonuses, index) => {
        const round = index + 1;
        const lines = linesOf(set, bonuses);
        return (
          <Piece
            key={round}
            class={`pane-of-glass ${round === now ? "now" : ""} ${round < now ? "past" : ""}`}
            topic="evening"
            tip={[t("round", { n: round }), ...lines]}
            spot={round === now ? "moon" : undefined}
          >
            {round === now && <Scenery class="moon" name="outside/moon" />}
            <span class="number">{round}</span>
            {round >= now && (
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
  const set = useSet();
  const layout = useLayout();
  const shown = useInScene(({ seat }) => seat);
  const steps = useInScene(({ view }) => view.seats.map(({ monastery }) => monastery));
  const planned = useInScene(({ turnAids }) => turnAids?.forecast.monastery.sure);
  const names = useNames();
  const spaces = layout.monastery;
  const goal = goalOn(spaces, steps[shown], planned);
  const places = steps.map((made) => placeOn(spaces, made));
  const cells = monasteryCells(spaces.length);
  return (
    <section class="monastery">
      <h2>{t("track.monastery")}</h2>
      <Roving class="path" label={t("track.monastery")}>
        <Road cells={cells} />
        {spaces.map((bonuses, index) => {
          const here = names.filter((_, seat) => places[seat] === index);
          return (
            <span key={index} style={inCell(cells[index + 1])}>
              <Piece
                class={stepClass({ bare: !bonuses.length, goal: goal === index })}
                topic="monastery"
                tip={[
                  [t("track.space", { n: index + 1 }), ...here].join(": "),
                  ...linesOf(set, bonuses),
                  t("track.monastery_tip"),
                ]}
              >
                {bonuses.length ? (
                  <SeveralBonuses bonuses={bonuses} />
                ) : (
                  <span class="number">{index + 1}</span>
                )}
              </Piece>
            </span>
          );
        })}
        {steps.map((made, seat) => (
          <Pawn
            key={seat}
            seat={seat}
            steps={made}
            cells={cells.slice(0, -1)}
            spot={seat === shown ? "monastery" : undefined}
          />
        ))}
      </Roving>
    </section>
  );
}

export function Reputation({ seat, planned }: { seat: number; planned?: number }) {
  const set = useSet();
  const name = useNames()[seat];
  const spaces = useLayout().reputation;
  const steps = useInScene(({ view }) => view.seats[seat].reputation);
  if (!spaces.length) return null;
  const cells = cellsOf(spaces.length + 1, REPUTATION_COLUMNS, false);
  return (
    <Roving class="reputation" label={t("track.reputation")}>
      <span style={inCell(cells[0])}>
        <Piece topic="reputation" tip={[t("track.reputation"), t("track.reputation_tip")]}>
          <Icon name="reputation" />
        </Piece>
      </span>
      {spaces.map((space, index) => {
        const title = t("track.space", { n: index + 1 });
        const here = placeOn(spaces, steps) === index;
        const states = {
          bare: typeof space === "number",
          here,
          goal: goalOn(spaces, steps, planned) === index,
        };
        const lines = typeof space === "number" ? [t("track.worth", { n: space })] : linesOf(set, space);
        return (
          <span key={index} style={inCell(cells[index + 1])}>
            <Piece
              class={stepClass(states)}
              topic="reputation"
              tip={[here ? `${title}: ${name}` : title, ...lines]}
            >
              {typeof space === "number" ? <b>{space}</b> : <SeveralBonuses bonuses={space} />}
            </Piece>
          </span>
        );
      })}
      <Pawn seat={seat} steps={steps} cells={cells} spot="reputation" />
    </Roving>
  );
}
