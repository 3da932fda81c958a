/** The table of final scores, which is counted up part by part. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../parts/Icon";
import { useNames } from "../../parts/Seat";
import { useScene } from "../../session/hooks";
import { play } from "../../stage/sounds";
import { pace } from "../../stage/speed";
import { useStage } from "../../stage/stage";

const PART_MS = 800;
const ICONS: Record<string, string> = {
  nobles: "noble",
  guests: "person",
  tavern_cards: "server",
  schnapps: "schnapps",
  reputation: "reputation",
  bonuses: "points",
};

/** Counts up to `steps` on a timer, unless `atOnce`. Returns the count, and a function that finishes it. */
export function useCounting(steps: number, atOnce: boolean): [number, () => void] {
  const { playback } = useStage();
  const [made, setMade] = useState(playback.sawTheEnd && pace.peek() && !atOnce ? 0 : steps);
  useEffect(() => {
    playback.sawTheEnd = false;
    if (made >= steps) return;
    const next = () => {
      play(made + 1 < steps ? "coins" : "noble");
      setMade(made + 1);
    };
    const timer = setTimeout(next, PART_MS * pace.peek());
    return () => clearTimeout(timer);
  }, [made]);
  return [made, () => setMade(steps)];
}

export function Scores({ counted, decided }: { counted: number; decided: boolean }) {
  const { view, layout, live } = useScene();
  // Nobles are most of a score, so they come last.
  const parts = layout.score_parts.toReversed();
  const best = Math.max(...view.seats.map(({ score }) => score), 1);
  const names = useNames();
  const seats = [...names.keys()];
  const ranked = seats.toSorted((one, other) => live.places[one] - live.places[other]);
  const showsPlaces = decided && live.view.winners.length > 0;
  return (
    <table class="scores">
      <thead>
        <tr>
          <td />
          {parts.map((part, index) => (
            <th
              key={part}
              scope="col"
              class={`part-${part} ${index === counted - 1 && !decided ? "counting" : ""}`}
            >
              <Icon name={ICONS[part]} />
              <span class="label">{t(`part.${part}`)}</span>
            </th>
          ))}
          <th scope="col">{t("part.total")}</th>
        </tr>
      </thead>
      <tbody>
        {(decided ? ranked : seats).map((seat) => {
          const points = parts.map((part, index) =>
            index < counted ? view.seats[seat].score_parts[part] : 0,
          );
          const total = points.reduce((sum, some) => sum + some, 0);
          return (
            <tr key={seat} class={`seat-${seat} ${decided && view.winners.includes(seat) ? "won" : ""}`}>
              <th scope="row">
                <span class="who">
                  {showsPlaces && <span class="place">{live.places[seat]}.</span>}
                  <b title={names[seat]}>{names[seat]}</b>
                  {live.players[seat].resigned && <small>{t("resigned")}</small>}
                </span>
                <span class="tally" aria-hidden="true">
                  {parts.map((part, index) => (
                    <span
                      key={part}
                      class={`part-${part}`}
                      style={{ width: `${(100 * points[index]) / best}%` }}
                    />
                  ))}
                </span>
              </th>
              {parts.map((part, index) => (
                <td key={part}>{index < counted && <span class="pop">{points[index]}</span>}</td>
              ))}
              <td class="total">
                <b key={total} class="points pop">
                  {total}
                </b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
