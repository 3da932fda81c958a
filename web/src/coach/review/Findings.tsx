/** The analysis of a finished game: the chances of winning, habits and mistakes. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Chart } from "../../parts/Chart";
import { ReducedEffort } from "../../parts/ReducedEffort";
import { Loading, useRequest } from "../../parts/requests";
import { useNames } from "../../parts/Seat";
import { narrow } from "../../parts/window";
import type { Analysis, Habit, Mistake } from "../../protocol.gen";
import { useInScene, useSession } from "../../session/hooks";
import { useCoach } from "../coach";
import { type Jump, useJump } from "./address";
import { analysisOf, sentencesOf } from "./analysis";
import { Progress } from "./Progress";
import { Summary } from "./Summary";

const PERCENT = 100;
const CHART_HEIGHT = 110;

interface Props {
  /** Is called on a jump to a position, so that a phone can switch to the tavern's tab. */
  onJump?: () => void;
}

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
                {round || t("round", { n: round })}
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
  const length = useInScene(({ length }) => length);
  return (
    <section class="mistakes">
      <h3>{t("analysis.of", { name })}</h3>
      {!mistakes.length && <p class="quiet">{t("analysis.none")}</p>}
      {mistakes.map(({ at, round, margin, reason }) => (
        <button key={at} type="button" class="plain" aria-pressed={at === length} onClick={() => jump(at)}>
          <b class="figure">{t("analysis.lost", { round, margin })}</b>
          <span>{sentencesOf(reason)[0]}</span>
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

function SummaryButton() {
  const { asked, summaryAt } = useCoach();
  const length = useInScene(({ length }) => length);
  const show = () => {
    asked.value = null;
    summaryAt.value = length;
  };
  if (summaryAt.value === length && !asked.value) return null;
  return (
    <button type="button" class="plain" data-do="summary" onClick={show}>
      {t("summary")}
    </button>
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
  const jump = useJump(onJump);
  if (!found)
    return (
      <section class="pane findings">
        <Loading request={request} text={t("analysis.thinking")} />
        {!request.failure && <Progress />}
        <ReducedEffort who="coach" />
      </section>
    );
  const ownFirst = found.seats.toSorted((one, other) => Number(mine[other]) - Number(mine[one]));
  const of = <T extends { seat: number }>(seat: number, all: T[]) => all.filter((one) => one.seat === seat);
  return (
    <section class="pane findings analysis" aria-label={t("review")}>
      {found.chances.length > 1 && <Chances points={found.chances} jump={jump} />}
      <div class="found">
        {narrow.value ? <Summary analysis={found} jump={jump} /> : <SummaryButton />}
        <details class="everything">
          <summary>{t("analysis.more")}</summary>
          {ownFirst.map((seat) => (
            <div key={seat}>
              <Habits name={names[seat]} habits={of(seat, found.habits)} jump={jump} />
              <Mistakes name={names[seat]} mistakes={of(seat, found.mistakes)} jump={jump} />
            </div>
          ))}
          <p class="quiet">{t("analysis.method")}</p>
        </details>
        <ReducedEffort who="coach" />
      </div>
    </section>
  );
}
