import { useEffect, useState } from "preact/hooks";
import { t, worded } from "../../i18n";
import { Awaiting, useRequest } from "../../parts/fetched";
import { nextPuzzle, notePuzzle, puzzleAddress } from "../../progress/puzzles";
import type { Comparison, Move, Puzzle } from "../../protocol.gen";
import { useLog, useScene, useSession } from "../../session/hooks";
import { transport } from "../../transport";
import { useDrawing } from "../coach";
import { PlayLine } from "../Hints";
import { isDuty, movesIn, remainderOf } from "../lines";
import { Key } from "../Marks";
import { Pane } from "../Pane";
import type { Outcome, TrialRun } from "./trial";

/** Points of lead within which a try is as good as the coach's, or as the game's own move. */
const ALIKE = 1;

/** Everything is taken back, and then `line` is drawn for as long as it is followed. */
function useSolution(trial: TrialRun, at: number) {
  const session = useSession();
  const played = movesIn(useLog().slice(at + 1));
  const [line, setLine] = useState<Move[]>([]);
  const restart = (shown: Move[] = []) => {
    trial.outcome.value = null;
    if (played.length) session.act({ kind: "steps", back: played.length });
    setLine(shown);
  };
  const left = remainderOf(line, played) ?? [];
  const drawn = left.every(isDuty) ? [] : left;
  useDrawing(drawn);
  return { drawn, restart, begun: played.length > 0 };
}

/** One that is `off` keeps its place, or the board would move under the finger. */
function Button({ id, bright, off, run }: { id: string; bright?: boolean; off?: boolean; run: () => void }) {
  return (
    <button
      type="button"
      class={`${bright ? "main" : "plain"} small`}
      data-do={`trial-${id}`}
      disabled={off}
      onClick={run}
    >
      {t(`trial.${id}`)}
    </button>
  );
}

function WayOn({ trial: { source }, bright }: { trial: TrialRun; bright: boolean }) {
  const [id, address] =
    source.kind !== "generated"
      ? ["back", `game/${source.id}/review/${source.at}`]
      : ["next", puzzleAddress(source.grade, nextPuzzle(source.grade, source.number))];
  return (
    <a class={`button ${bright ? "main" : "plain"} small`} data-do={`trial-${id}`} href={`#/${address}`}>
      {t(`trial.${id}`)}
    </a>
  );
}

function verdictOn(gain: number, { score, best, proved }: Puzzle): string {
  const reached = score + gain;
  if (gain > best) return t("puzzle.beaten", { reached, goal: score + best });
  if (gain < best) return t("puzzle.short", { reached, missing: best - gain });
  return t(proved ? "puzzle.solved" : "puzzle.matched", { reached });
}

function PuzzlePane({ trial, at, puzzle }: { trial: TrialRun; at: number; puzzle: Puzzle }) {
  const { drawn, restart, begun } = useSolution(trial, at);
  const outcome = trial.outcome.value;
  const solved = outcome !== null && outcome.gain >= puzzle.best;
  useEffect(() => {
    if (solved) notePuzzle(trial.source, "solved");
  }, [solved]);
  const show = () => {
    notePuzzle(trial.source, "shown");
    restart(puzzle.solution);
  };
  const buttons = (
    <>
      {drawn.length > 0 && <PlayLine line={drawn} />}
      {!solved && (
        <Button id="again" off={!begun && !drawn.length} bright={outcome !== null} run={() => restart()} />
      )}
      {!drawn.length && !solved && <Button id="solution" run={show} />}
      <WayOn trial={trial} bright={solved} />
    </>
  );
  return (
    <Pane name="trial" title={t("puzzle")} buttons={buttons}>
      {outcome && (
        <p class="outcome">
          <b>{verdictOn(outcome.gain, puzzle)}</b>
        </p>
      )}
      {!outcome && !drawn.length && (
        <p>
          <b>
            {t(puzzle.proved ? "puzzle.goal" : "puzzle.goal_known", { goal: puzzle.score + puzzle.best })}
          </b>{" "}
          {puzzle.obvious < puzzle.best && t("puzzle.obvious", { obvious: puzzle.score + puzzle.obvious })}
        </p>
      )}
      {drawn.length > 0 && <Key line={drawn} />}
    </Pane>
  );
}

function comparisonText({ margin, is_mistake, played_margin }: Comparison): string {
  const standing = margin < ALIKE ? "best" : is_mistake ? "mistake" : "close";
  const gained = played_margin - margin;
  const change = Math.abs(gained) < ALIKE ? "same" : gained > 0 ? "better" : "worse";
  return `${t(`retry.${standing}`, { margin })} ${t(`retry.${change}`, { n: Math.abs(gained) })}`;
}

function Compared({
  trial,
  outcome,
  restart,
}: {
  trial: TrialRun;
  outcome: Outcome;
  restart: (line?: Move[]) => void;
}) {
  const request = useRequest(() => transport.trial.comparison(outcome.tried));
  const { found } = request;
  const fallsShort = found !== null && found.margin >= ALIKE;
  const buttons = (
    <>
      <Button id="again" run={() => restart()} />
      {fallsShort && <Button id="better" run={() => restart(found.better)} />}
      <WayOn trial={trial} bright={found !== null && !fallsShort} />
    </>
  );
  return (
    <Pane name="trial" title={t("analysis.retry")} buttons={buttons}>
      {found ? (
        <p class="outcome">
          <b>{comparisonText(found)}</b>
        </p>
      ) : (
        <Awaiting request={request} text={t("hint.thinking")} />
      )}
      {fallsShort && worded(found.reason) && (
        <p class="reason">{t("retry.reason", { reason: worded(found.reason) })}</p>
      )}
    </Pane>
  );
}

function RetryPane({ trial, at }: { trial: TrialRun; at: number }) {
  const { drawn, restart, begun } = useSolution(trial, at);
  const { view } = useScene();
  const outcome = trial.outcome.value;
  if (outcome) return <Compared key={outcome} trial={trial} outcome={outcome} restart={restart} />;
  const buttons = (
    <>
      {drawn.length > 0 && <PlayLine line={drawn} />}
      <Button id="again" off={!begun && !drawn.length} run={() => restart()} />
      <WayOn trial={trial} bright={false} />
    </>
  );
  return (
    <Pane name="trial" title={t("analysis.retry")} buttons={buttons}>
      {drawn.length > 0 ? <Key line={drawn} /> : <p>{t(view.turn ? "retry.turn" : "retry.move")}</p>}
    </Pane>
  );
}

export function TrialPane({ trial }: { trial: TrialRun }) {
  const terms = trial.terms.value;
  if (!terms) return null;
  const { at, puzzle } = terms;
  return puzzle ? <PuzzlePane trial={trial} at={at} puzzle={puzzle} /> : <RetryPane trial={trial} at={at} />;
}
