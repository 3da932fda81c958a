/** The pane with up to three hints. A hint stays on the table for as long as the player follows it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { t, translate } from "../i18n";
import { ReducedEffort } from "../parts/ReducedEffort";
import { Loading, useRequest } from "../parts/requests";
import type { Hint, Move } from "../protocol.gen";
import { useMovesSoFar, useScene, useSession } from "../session/hooks";
import { isRoutine, movesBefore, movesIn, remainderOf } from "./advice";
import { useCoach, useDrawing } from "./coach";
import { Legend } from "./Marks";
import { Pane } from "./Pane";

/** The button that plays a hint. It leaves out `end`, so that the player sees what the moves did. */
export function PlaySequence({ sequence }: { sequence: Move[] }) {
  const session = useSession();
  const { legal, version } = useScene();
  const moves = (sequence.length > 1 ? sequence.filter(({ verb }) => verb !== "end") : sequence).map(
    ({ text }) => text,
  );
  if (!legal.some(({ text }) => text === moves[0])) return null;
  const play = () => session.act({ kind: "steps", moves }, version);
  return (
    <button type="button" class="main small" data-do="play-hint" onClick={play}>
      {t("hint.take")}
    </button>
  );
}

interface ChoiceProps {
  hints: Hint[];
  index: number;
  left: Move[];
  whole: boolean;
}

/** Shows one hint. A later hint shows only how it differs from the first, unless just the order differs. */
function Choice({ hints, index, left, whole }: ChoiceProps) {
  const [hint, n] = [hints[index], index + 1];
  const differs = !whole && left.length > 1 && hint.added.length + hint.omitted.length > 0;
  const [sequence, without] = differs ? [hint.added, hint.omitted] : [left, []];
  useDrawing(sequence, without);
  return (
    <>
      {differs && <p class="aside">{t("hint.like_the_first")}</p>}
      <Legend
        sequence={sequence}
        without={without}
        wholes={differs ? { advised: hint.moves, other: hints[0].moves } : undefined}
      />
      {hint.as_good && <p class="reason">{t("hint.as_good")}</p>}
      {translate(hint.reason) && <p class="reason">{translate(hint.reason)}</p>}
      <p class="aside" title={t("hint.method")}>
        {t(hint.lead < 0 ? "hint.behind" : "hint.ahead", { n, score: hint.score, lead: Math.abs(hint.lead) })}
      </p>
    </>
  );
}

export function Hints({ at, inReview }: { at: number; inReview: boolean }) {
  const { link } = useSession();
  const { asked } = useCoach();
  const { mode } = useScene();
  const request = useRequest(() => link.hints(inReview ? at : undefined));
  const [chosen, setChosen] = useState(0);
  const { log, length } = useMovesSoFar();
  const played = movesIn(log.slice(at + 1));
  const [askedAfter] = useState(() => movesBefore(log, at));
  const hints = request.found?.hints ?? [];
  const left = hints[chosen] && remainderOf(hints[chosen].moves, played);
  const movedOn = inReview || !left ? length !== at : length < at;
  const isDone = played.length > 0 && Boolean(left?.every(isRoutine));
  const isOver =
    movedOn ||
    (!inReview && movesBefore(log, at) !== askedAfter) ||
    isDone ||
    inReview !== (mode === "review");
  const close = () => {
    asked.value = null;
  };
  useLayoutEffect(() => {
    if (isOver) close();
  }, [isOver]);
  const choices = hints.map((_, index) => (
    <button
      key={index}
      type="button"
      class="plain small"
      data-choice={index + 1}
      aria-label={t("hint.choice", { n: index + 1 })}
      aria-pressed={index === chosen}
      disabled={!remainderOf(hints[index].moves, played)}
      onClick={() => setChosen(index)}
    >
      {index + 1}
    </button>
  ));
  return (
    <Pane
      name="hints"
      title={t("hint")}
      close={close}
      buttons={[...choices, left && <PlaySequence key="play" sequence={left} />]}
    >
      {left ? (
        <Choice hints={hints} index={chosen} left={left} whole={!chosen || played.length > 0} />
      ) : (
        <>
          <Loading request={request} text={t("hint.thinking")} />
          <ReducedEffort who="hint" />
        </>
      )}
    </Pane>
  );
}
