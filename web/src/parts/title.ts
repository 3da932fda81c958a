/** The tab's title, which names the game as the reader knows it. */

import { effect, signal } from "@preact/signals";
import { t } from "../i18n";

export const isMyMove = signal(false);

export function keepTitleUpToDate(): void {
  effect(() => {
    const call = isMyMove.value ? `● ${t("prompt.your_move")} · ` : "";
    document.title = `${call}${t("title")} (${t("unofficial")})`;
  });
}
