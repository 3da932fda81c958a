/** The coach's pane in a second try, which compares it with the coach's choice and the played move. */

import { t, translate } from "../../i18n";
import { Loading, useRequest } from "../../parts/requests";
import type { Comparison, Move, TrialSource } from "../../protocol.gen";
import { useScene } from "../../session/hooks";
import { transport } from "../../transport";
import { PlaySequence } from "../Hints";
import { Legend } from "../Marks";
import { Pane } from "../Pane";
import { Button, LeaveLink, useSolution } from "./parts";
import type { Outcome, TrialRun } from "./trial";

/** Two choices whose leads differ by fewer points than this count as equally good. */
const ALIKE = 1;

function comparisonText({ margin, is_mistake, played_margin }: Comparison, isOwnGame: boolean): string {
  const standing = margin < ALIKE ? "best" : is_mistake ? "mistake" : "close";
  if (!isOwnGame) return t(`retry.${standing}`, { margin });
  const gained = played_margin - margin;
  const change = Math.abs(gained) < ALIKE ? "same" : gained > 0 ? "better" : "worse";
  return `${t(`retry.${standing}`, { margin })} ${t(`retry.${change}`, { n: Math.round(Math.abs(gained)) })}`;
}

function taskText(source: TrialSource, isTurn: boolean): string {
  if (source.kind !== "practice") return t(isTurn ? "retry.turn" : "retry.move");
  return `${t(`lesson_${source.cause}`)} ${t(isTurn ? "practice.turn" : "practice.move")}`;
}

function Compared({
  trial,
  outcome,
  restart,
}: {
  trial: TrialRun;
  outcome: Outcome;
  restart: (sequence?: Move[]) => void;
}) {
  const request = useRequest(() => transport.trial.comparison(outcome.tried));
  const { found } = request;
  const fallsShort = found !== null && found.margin >= ALIKE;
  const buttons = (
    <>
      <Button id="again" run={() => restart()} />
      {fallsShort && <Button id="better" run={() => restart(found.better)} />}
      <LeaveLink trial={trial} primary={found !== null && !fallsShort} />
    </>
  );
  return (
    <Pane name="trial" title={t("analysis.retry")} buttons={buttons}>
      {found ? (
        <p class="outcome">
          <b>{comparisonText(found, trial.source.kind === "retry")}</b>
        </p>
      ) : (
        <Loading request={request} text={t("hint.thinking")} />
      )}
      {fallsShort && translate(found.reason) && <p class="reason">{translate(found.reason)}</p>}
    </Pane>
  );
}

export function RetryPane({ trial, at }: { trial: TrialRun; at: number }) {
  const { drawn, restart, begun } = useSolution(trial, at);
  const { view } = useScene();
  const outcome = trial.outcome.value;
  if (outcome) return <Compared key={outcome} trial={trial} outcome={outcome} restart={restart} />;
  const buttons = (
    <>
      {drawn.length > 0 && <PlaySequence sequence={drawn} />}
      <Button id="again" off={!begun && !drawn.length} run={() => restart()} />
      <LeaveLink trial={trial} primary={false} />
    </>
  );
  return (
    <Pane name="trial" title={t("analysis.retry")} buttons={buttons}>
      {drawn.length > 0 ? <Legend sequence={drawn} /> : <p>{taskText(trial.source, view.turn !== null)}</p>}
    </Pane>
  );
}
