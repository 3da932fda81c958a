/** After a game: each person's habits and costliest decisions, and the chances as it went. */

import { t, worded } from "../i18n";
import { Chart } from "../parts/Chart";
import { Awaiting, useRequest } from "../parts/fetched";
import { playFrom } from "../parts/navigation";
import { useNames } from "../parts/Seat";
import type { Habit, Mistake, Move } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { lineText } from "../words/moves";

const PERCENT = 100;

function Habits({ name, habits }: { name: string; habits: Habit[] }) {
  if (!habits.length) return null;
  return (
    <section class="habits">
      <h3>{t("analysis.habits", { name })}</h3>
      <ol class="hints">
        {habits.map(({ cause, cost, turns, words }) => (
          <li key={cause}>
            <b class="figure">
              {t("analysis.habit", { cost, rounds: turns.map(({ round }) => round).join(", ") })}
            </b>
            <p>{worded(words)}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Side({ label, moves, strong }: { label: string; moves: Move[]; strong?: boolean }) {
  if (!moves.length) return null;
  return (
    <p class={strong ? "" : "quiet"}>
      {strong ? <b>{label}</b> : label} {lineText(moves)}
    </p>
  );
}

/** Two turns are told by what differs, unless that is only the order of their moves. */
function Comparison({ mistake: { played, better, only_played, only_better } }: { mistake: Mistake }) {
  if (played.length === 1 || !(only_played.length || only_better.length))
    return (
      <>
        <Side label={t("analysis.played")} moves={played} />
        <Side label={t("analysis.better")} moves={better} strong />
      </>
    );
  return (
    <>
      <Side label={t("analysis.without")} moves={only_played} />
      <Side label={t("analysis.with")} moves={only_better} strong />
      <details class="quiet">
        <summary>{t("analysis.whole")}</summary>
        {lineText(better)}
      </details>
    </>
  );
}

function Mistakes({ name, mistakes }: { name: string; mistakes: Mistake[] }) {
  const { link } = useSession();
  return (
    <section class="mistakes">
      <h3>{t("analysis.of", { name })}</h3>
      {!mistakes.length && <p>{t("analysis.none")}</p>}
      <ol class="hints">
        {mistakes.map((mistake) => (
          <li key={mistake.at}>
            <b class="figure">{t("analysis.lost", { round: mistake.round, margin: mistake.margin })}</b>
            <Comparison mistake={mistake} />
            {worded(mistake.reason) && <p class="quiet">{worded(mistake.reason)}</p>}
            <button type="button" class="plain" data-do="retry" onClick={() => playFrom(link, mistake.at)}>
              {t("review.play")}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Analysis() {
  const { link } = useSession();
  const names = useNames();
  const { sitters } = useScene().page;
  const request = useRequest(() => link.analysis());
  const { found } = request;
  if (!found) return <Awaiting request={request} text={t("analysis.thinking")} />;
  // Each round has one point for the filled taverns, then one for each turn.
  const xs = found.chances.map((_, place) => (place + 1) / (names.length + 1));
  const ownFirst = [...found.seats].sort(
    (one, other) => Number(sitters[other].mine) - Number(sitters[one].mine),
  );
  return (
    <div class="analysis halves">
      <div>
        {ownFirst.map((seat) => (
          <div key={seat}>
            <Habits name={names[seat]} habits={found.habits.filter((habit) => habit.seat === seat)} />
            <Mistakes name={names[seat]} mistakes={found.mistakes.filter((one) => one.seat === seat)} />
          </div>
        ))}
      </div>
      <div>
        <Chart
          title={t("analysis.chances")}
          xLabel={t("track.rounds")}
          xs={xs}
          rows={found.chances.map((point) => point.chances.map((chance) => Math.round(PERCENT * chance)))}
          top={PERCENT}
        />
        <p class="quiet">{t("analysis.method")}</p>
      </div>
    </div>
  );
}
