/**
 * The dialog "While you are away". Rivals may change the market before a turn that was made early is
 * played, and here its player says what the turn should do then.
 */

import { useEffect, useRef } from "preact/hooks";
import { capital, t } from "../../i18n";
import { openDialog } from "../../parts/Dialog";
import type { Early } from "../../protocol.gen";
import { useScene, useSession } from "../../session/hooks";
import { useSet } from "../../words/describedSet";
import { cardName } from "../../words/names";
import { isTurnReady } from "./readyTurn";

type IfChanged = Early["if_changed"];

const IF_CHANGED_OPTIONS: IfChanged[] = ["wait", "as_it_stands", "leave_out"];

export const showLeavingDialog = () => openDialog(t("early.leaving.title"), () => <LeavingDialog />);

/** In a game played over days, opens the dialog at the moment when the player finishes a turn early. */
export function useAskBeforeLeaving(): void {
  const { early, pace } = useScene().live;
  const isReady = isTurnReady(early);
  // Without this, the dialog would also open on loading a game whose turn was ready already.
  const wasDeciding = useRef(false);
  useEffect(() => {
    const hasJustFinished = isReady && wasDeciding.current;
    if (hasJustFinished && pace.kind === "days") showLeavingDialog();
    wasDeciding.current = Boolean(early?.decision);
  }, [early, isReady, pace.kind]);
}

/** Asks the dialog's two questions. Each answer is sent to the table at once. */
function LeavingDialog() {
  const session = useSession();
  const { early } = useScene().live;
  // The turn may be played, or stop, while the dialog is open.
  if (!early || !isTurnReady(early)) return <p>{t("early.leaving.over")}</p>;
  const send = (if_changed: IfChanged, second_choice: string | null) =>
    session.sendCommand({ do: "if_changed", seat: early.seat, if_changed, second_choice });
  return (
    <>
      <p>{t("early.leaving.about")}</p>
      <IfChangedButtons chosen={early.if_changed} choose={(option) => send(option, early.second_choice)} />
      <SecondChoiceField
        offered={early.second_choices}
        chosen={early.second_choice}
        choose={(guest) => send(early.if_changed, guest)}
      />
    </>
  );
}

interface IfChangedProps {
  chosen: IfChanged;
  choose: (option: IfChanged) => void;
}

/** Asks whether the turn should wait for its player, be played as it stands, or leave out what is gone. */
function IfChangedButtons({ chosen, choose }: IfChangedProps) {
  return (
    <div class="ways">
      {IF_CHANGED_OPTIONS.map((option) => (
        <button
          key={option}
          type="button"
          class="plain"
          data-if-changed={option}
          aria-pressed={option === chosen}
          onClick={() => choose(option)}
        >
          {t(`early.if_changed.${option}`)}
          <small>{t(`early.if_changed.${option}.about`)}</small>
        </button>
      ))}
    </div>
  );
}

interface SecondChoiceProps {
  offered: string[];
  chosen: string | null;
  choose: (guest: string | null) => void;
}

/** Asks which guest to recruit if a rival takes the planned one. It is absent if there is none to name. */
function SecondChoiceField({ offered, chosen, choose }: SecondChoiceProps) {
  const set = useSet();
  // The chosen guest stays in the list even when it is no longer offered.
  const guests = chosen && !offered.includes(chosen) ? [...offered, chosen] : offered;
  if (guests.length === 0) return null;
  return (
    <label class="row spread">
      {t("early.second_choice")}
      <select
        data-do="second-choice"
        value={chosen ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget.value || null)}
      >
        <option value="">{t("early.second_choice.none")}</option>
        {guests.map((guest) => (
          <option key={guest} value={guest}>
            {capital(cardName(set, guest))}
          </option>
        ))}
      </select>
    </label>
  );
}
