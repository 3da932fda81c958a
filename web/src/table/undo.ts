import { t } from "../i18n";
import { ask } from "../parts/Dialog";
import type { SessionStore } from "../session/store";
import { seatName } from "../words/names";

/** Undoes the last action. On a shared screen that may be another person's, and then it asks first. */
export function undo(session: SessionStore): void {
  const scene = session.scene.peek();
  if (!scene || scene.undoSeat === null) return;
  const { early, version } = scene.live;
  const run = () => session.act({ kind: "undo" }, early?.can_undo ? early.version : version);
  const name = seatName(scene.live.players, scene.undoSeat);
  if (scene.undoSeat === scene.seat || scene.undoSeat === early?.seat) run();
  else ask(t("undo"), [t("undo.other", { name })], [[t("undo.for", { name }), run]], true);
}
