/** The analysis of a finished game: a chart of winning chances, habits, and the costliest decisions. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Chart } from "../../parts/Chart";
import { ReducedEffort } from "../../parts/ReducedEffort";
import { Loading, useRequest } from "../../parts/requests";
import { useNames } from "../../parts/Seat";
import type { Analysis, Habit, Mistake } from "../../protocol.gen";
import { useInScene, useSession } from "../../session/hooks";
import { useSet } from "../../words/describedSet";
import { useCoach } from "../coach";
import { analysisOf } from "./analysis";
import { mistakeSummary } from "./mistakeSummary";
import { Progress } from "./Progress";

const PERCENT = 100;
const CHART_HEIGHT = 110;

interface Props {
  /** Is called on a jump to a position, so that a phone can switch to the tavern's tab. */
  onJump?: () => void;
}

type Jump = (at: number) => void;

function Habits({ name, habits, jump }: { name: string; habits: Habit[]; jump: Jump }) {
  return (
    <section class="habits">
      <h3>{t("analysis.habits", { name })}</h3>
      {!habits.length && <p class="quiet">{t("analysis.no_habits")}</p>}
      {habits.map(({ cause, cost, turns }) => (
        <div key={cause} class="habit">
          <p>{t(`habit_${cause}`)}</p>
          <div class="row">
            <b class="figure">{t("analysis.habit", { cost })}</b>
            {turns.map(({ at, round }) => (
              <button
                key={at}
                type="button"
                class="plain small"
                aria-label={t("round", { n: round })}
                onClick={() => jump(at)}
              >
                {round}
              </button>
            ))}
          </div>
        </div>
      ))}
      {habits.length > 0 && <p class="quiet">{t("analysis.costs")}</p>}
    </section>
  );
}

function Mistakes({ name, mistakes, jump }: { name: string; mistakes: Mistake[]; jump: Jump }) {
  const set = useSet();
  const length = useInScene(({ length }) => length);
  return (
    <section class="mistakes">
      <h3>{t("analysis.of", { name })}</h3>
      {!mistakes.length && <p class="quiet">{t("analysis.none")}</p>}
      {mistakes.map(({ at, round, margin, ...lines }) => (
        <button key={at} type="button" class="plain" aria-pressed={at === length} onClick={() => jump(at)}>
          <b class="figure">{t("analysis.lost", { round, margin })}</b>
          <span>{mistakeSummary(set, lines)}</span>
        </button>
      ))}
    </section>
  );
}

function Chances({ points, jump }: { points: Analysis["chances"]; jump: Jump }) {
  // Each round has one point for the filled taverns, then one for each turn.
  const pointsARound = points[0].chances.length + 1;
  // A game that began from a position may lack the first ones.
  const missing = points[points.length - 1].round * pointsARound - points.length;
  // A turn's point leads to the position just before its end, where its tavern is still shown.
  const positions = points.map(({ moves }, index) => ((missing + index) % pointsARound ? moves - 1 : moves));
  const current = useInScene(({ length }) => positions.findLastIndex((at) => at <= length));
  return (
    <Chart
      title={t("analysis.chances")}
      xLabel={t("track.rounds")}
      xs={points.map((_, index) => (missing + index + 1) / pointsARound)}
      rows={points.map(({ chances }) => chances.map((chance) => Math.round(PERCENT * chance)))}
      top={PERCENT}
      height={CHART_HEIGHT}
      current={Math.max(current, 0)}
      pick={(index) => jump(positions[index])}
    />
  );
}

export function Findings({ onJump }: Props) {
  const session = useSession();
  const coach = useCoach();
  const names = useNames();
  const mine = useInScene(({ live }) => live.players.map((player) => player.mine));
  const request = useRequest(() => analysisOf(session));
  const found = request.found ?? coach.analysis.value;
  useLayoutEffect(() => {
    coach.analysis.value = found;
  }, [found]);
  const jump = (at: number) => {
    session.dispatch({ type: "review", at });
    onJump?.();
  };
  if (!found)
    return (
      <section class="pane findings">
        <Loading request={request} text={t("analysis.thinking")} />
        {!request.failure && <Progress />}
        <ReducedEffort who="coach" />
      </section>
    );
  const puzzles = session.link.id ? found.puzzles : []; // they are made from a stored table
  const ownFirst = found.seats.toSorted((one, other) => Number(mine[other]) - Number(mine[one]));
  const of = <T extends { seat: number }>(seat: number, all: T[]) => all.filter((one) => one.seat === seat);
  return (
    <section class="pane findings analysis" aria-label={t("review")}>
      {found.chances.length > 1 && <Chances points={found.chances} jump={jump} />}
      <div class="found">
        {ownFirst.map((seat) => (
          <div key={seat}>
            <Habits name={names[seat]} habits={of(seat, found.habits)} jump={jump} />
            <Mistakes name={names[seat]} mistakes={of(seat, found.mistakes)} jump={jump} />
            {of(seat, puzzles).map(({ at }) => (
              <a
                key={at}
                class="button plain"
                data-do="own-puzzle"
                href={`#/last-turn/${session.link.id}/${at}`}
              >
                {t("analysis.puzzle")}
              </a>
            ))}
          </div>
        ))}
        <p class="quiet">{t("analysis.method")}</p>
        <ReducedEffort who="coach" />
      </div>
    </section>
  );
}
