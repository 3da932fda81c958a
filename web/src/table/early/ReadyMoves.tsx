/** What a waiting player sees once they have made a decision early, before their turn has come. */

import { movesIn } from "../../coach/advice";
import { t } from "../../i18n";
import type { Early, Move } from "../../protocol.gen";
import { useSession } from "../../session/hooks";
import { useSet } from "../../words/describedSet";
import { purchasesText } from "../../words/moves";
import { undo } from "../undo";
import { showLeavingDialog } from "./LeavingDialog";
import { ifChangedText, readyMovesText } from "./readyText";
import { isTurnReady } from "./readyTurn";

interface Props {
  /** The decision: a whole turn, or a smaller one such as picking a die. */
  early: Early;
  /** The move that completes the decision. The table holds it back, so `early.log` lacks it. */
  lastMove: Move;
}

/** Says what is ready, what it buys, and what it will do if the market changes. */
function ReadySummary({ early, lastMove }: Props) {
  const set = useSet();
  const earlierMoves = movesIn(early.log);
  const whatIsReady = isTurnReady(early)
    ? t("early.turn_ready")
    : readyMovesText(set, [...earlierMoves, lastMove]);
  const purchases = purchasesText(set, earlierMoves);
  return (
    <p class="ready" role="status">
      {whatIsReady}
      {purchases && <span class="quiet"> {purchases}.</span>} {ifChangedText(set, early)}
    </p>
  );
}

/** Shows the summary and "Change", which reopens the decision by an undo. A turn also gets "I'm leaving". */
export function ReadyMoves({ early, lastMove }: Props) {
  const session = useSession();
  return (
    <>
      <ReadySummary early={early} lastMove={lastMove} />
      <button type="button" class="plain small" data-do="change-early" onClick={() => undo(session)}>
        {t("early.change")}
      </button>
      {isTurnReady(early) && (
        <button type="button" class="plain small" data-do="leaving" onClick={showLeavingDialog}>
          {t("early.leaving")}
        </button>
      )}
    </>
  );
}
