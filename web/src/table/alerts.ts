/** Alerts a player to their move by the tab's title, a sound and a notification. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { dismissNotifications, pushStatus, wantsNotifications } from "../parts/push";
import { isMyMove } from "../parts/title";
import { actingOf } from "../session/acting";
import { useScene, useSession } from "../session/hooks";
import { play } from "../stage/sounds";

function notify(text: string, tag: string): void {
  if (!document.hidden || !wantsNotifications() || pushStatus.peek() === "on") return;
  try {
    new Notification("Karczma", { body: text, tag }).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker; the title and the sound remain.
  }
}

export function useAlerts(): void {
  const { id } = useSession().link;
  const { live } = useScene();
  const { online } = live;
  const called = actingOf(live).decision !== null && online;
  const text = t("prompt.your_move");
  useEffect(() => {
    const dismiss = () => void (online && !document.hidden && dismissNotifications(id).catch(() => {}));
    dismiss();
    document.addEventListener("visibilitychange", dismiss);
    return () => document.removeEventListener("visibilitychange", dismiss);
  }, [id, online]);
  useEffect(() => {
    if (!called) return;
    isMyMove.value = true;
    play("call");
    notify(text, id);
    return () => {
      isMyMove.value = false;
    };
  }, [called, text]);
}
