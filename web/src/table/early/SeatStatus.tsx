/** Shows whether a seat at an online table is done, deciding or waited for, and the time on its clock. */

import { t } from "../../i18n";
import { useScene } from "../../session/hooks";
import { durationText, useCountdown } from "../countdown";

const LOW_SECONDS = 30;
const SIGNS = { awaited: "!", deciding: "…", done: "✓", idle: "" };

/** Returns a seat's status. If your early moves were interrupted, you see "deciding", and rivals "done". */
function useStatus(seat: number) {
  const { statuses, early } = useScene().live;
  return early?.seat === seat && early.decision ? "deciding" : statuses[seat];
}

/** Returns a seat's status in words, or "" if it has nothing to decide. */
export function useStatusText(seat: number): string {
  const status = useStatus(seat);
  return useScene().live.online && status !== "idle" ? t(`status.${status}`) : "";
}

/** Shows a seat's status in words, or with `brief` as one sign. */
export function StatusMark({ seat, brief = false }: { seat: number; brief?: boolean }) {
  const status = useStatus(seat);
  const text = useStatusText(seat);
  if (!text) return null;
  return <span class={`status ${status}`}>{brief ? SIGNS[status] : text}</span>;
}

export function Clock({ seat }: { seat: number }) {
  const { seconds_left, statuses, players, finished } = useScene().live;
  const isRunning = statuses[seat] === "awaited";
  const left = useCountdown(seconds_left[seat], isRunning);
  if (left === null || players[seat].bot || finished) return null;
  const time = durationText(left);
  return (
    <span
      class={`clock ${isRunning ? "running" : ""} ${isRunning && left <= LOW_SECONDS ? "low" : ""}`}
      role="timer"
      aria-label={t("clock.left", { time })}
    >
      {time}
    </span>
  );
}
