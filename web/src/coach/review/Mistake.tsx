/** The coach's pane at a mistake in the review, which draws the better moves. */

import { t, translate } from "../../i18n";
import type { Mistake } from "../../protocol.gen";
import { useScene, useSession } from "../../session/hooks";
import { useCoach, useDrawing } from "../coach";
import { Legend } from "../Marks";
import { Pane } from "../Pane";

/** Draws how the better moves differ from the played ones, or all of them if just the order differs. */
function Difference({ mistake: { played, better, only_played, only_better } }: { mistake: Mistake }) {
  const differs = only_played.length + only_better.length > 0;
  const [sequence, without] =
    played.length === 1 ? [better, played] : [differs ? only_better : better, only_played];
  useDrawing(sequence, without);
  return (
    <>
      {played.length > 1 && !differs && <p class="aside">{t("analysis.order")}</p>}
      <Legend
        sequence={sequence}
        without={without}
        wholes={differs ? { advised: better, other: played } : undefined}
      />
    </>
  );
}

export function MistakeHere() {
  const { id } = useSession().link;
  const { length } = useScene();
  const mistake = useCoach().analysis.value?.mistakes.find(({ at }) => at === length);
  if (!mistake) return null;
  const retry = id && (
    <a class="button main small" data-do="retry" href={`#/try/${id}/${mistake.at}`}>
      {t("analysis.retry")}
    </a>
  );
  return (
    <Pane name="mistake" title={t("analysis.mistake")} buttons={retry}>
      <p class="reason">{translate(mistake.reason)}</p>
      <Difference mistake={mistake} />
    </Pane>
  );
}
