/** Shows that a decision has been made early, and lets its player change it or leave it to be played. */

import { useEffect, useRef } from "preact/hooks";
import { movesIn } from "../../coach/advice";
import { capital, t } from "../../i18n";
import { openDialog } from "../../parts/Dialog";
import type { Early, LeaveEarly, Move } from "../../protocol.gen";
import { useScene, useSession } from "../../session/hooks";
import { useSet } from "../../words/describedSet";
import { purchasesText } from "../../words/moves";
import { cardName } from "../../words/names";
import { undo } from "../undo";
import { ifChangedText, readyMovesText } from "./readyText";

const WAYS: Early["if_changed"][] = ["wait", "as_it_stands", "leave_out"];

function Leaving() {
  const set = useSet();
  const session = useSession();
  const { early } = useScene().live;
  if (early?.closing?.verb !== "end") return <p>{t("early.leaving.over")}</p>;
  const { seat, if_changed, second_choice, second_choices } = early;
  const guests = [...new Set([...second_choices, ...(second_choice ? [second_choice] : [])])];
  const change = (wish: Partial<LeaveEarly>) =>
    session.sendCommand({ do: "leave_early", seat, if_changed, second_choice, ...wish });
  return (
    <>
      <p>{t("early.leaving.about")}</p>
      <div class="ways">
        {WAYS.map((way) => (
          <button
            key={way}
            type="button"
            class="plain"
            data-if-changed={way}
            aria-pressed={if_changed === way}
            onClick={() => change({ if_changed: way })}
          >
            {t(`early.if_changed.${way}`)}
            <small>{t(`early.if_changed.${way}.about`)}</small>
          </button>
        ))}
      </div>
      {guests.length > 0 && (
        <label class="row spread">
          {t("early.second_choice")}
          <select
            data-do="second-choice"
            value={second_choice ?? ""}
            onChange={({ currentTarget }) => change({ second_choice: currentTarget.value || null })}
          >
            <option value="">{t("early.second_choice.none")}</option>
            {guests.map((guest) => (
              <option key={guest} value={guest}>
                {capital(cardName(set, guest))}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

const showLeaving = () => openDialog(t("early.leaving.title"), () => <Leaving />);

/** Over days, asks a player who has just finished an early turn what it should do while they are away. */
export function useOfferToLeave(): void {
  const { early, pace } = useScene().live;
  const isReady = early?.closing?.verb === "end";
  const wasDeciding = useRef(false);
  useEffect(() => {
    if (isReady && wasDeciding.current && pace.kind === "days") showLeaving();
    wasDeciding.current = Boolean(early?.decision);
  }, [early, isReady, pace.kind]);
}

export function ReadyMoves({ early, closing }: { early: Early; closing: Move }) {
  const set = useSet();
  const session = useSession();
  const isTurn = closing.verb === "end";
  const moves = movesIn(early.log);
  const purchases = purchasesText(set, moves);
  return (
    <>
      <p class="ready" role="status">
        {isTurn ? t("early.turn_ready") : readyMovesText(set, [...moves, closing])}
        {purchases && <span class="quiet"> {purchases}.</span>} {ifChangedText(set, early)}
      </p>
      <button type="button" class="plain small" data-do="change-early" onClick={() => undo(session)}>
        {t("early.change")}
      </button>
      {isTurn && (
        <button type="button" class="plain small" data-do="leaving" onClick={showLeaving}>
          {t("early.leaving")}
        </button>
      )}
    </>
  );
}
