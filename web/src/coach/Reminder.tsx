/** Reminds the player of the lesson that they asked to be reminded of, as their next game begins. */

import { t } from "../i18n";
import type { Scene } from "../session/scene";
import { prefer, preferences } from "../storage";
import { Pane } from "./Pane";

export const isReminderDue = ({ view, live }: Scene) =>
  preferences.signal.value.reminder !== undefined && view.round <= 1 && live.players.some(({ mine }) => mine);

export function Reminder() {
  return (
    <Pane name="last-lesson" title={t("lesson.reminder")} close={() => prefer({ reminder: undefined })}>
      <p>
        <b>{t("lesson.reminder")}:</b> {t(`lesson_${preferences.signal.value.reminder}`)}
      </p>
    </Pane>
  );
}
