import { useEffect, useState } from "preact/hooks";
import { language } from "../i18n";
import { useScene } from "../session/hooks";

const SECOND_MS = 1000;
const MINUTE = 60;
const HOUR = 3600;
const DAY = 86400;

/** Counts down from a number of seconds that the newest update has brought. */
export function useCountdown(seconds: number | null, isRunning = true): number | null {
  const { live } = useScene();
  const [counted, setCounted] = useState({ live, elapsed: 0 });
  useEffect(() => {
    if (!seconds || !isRunning) return undefined;
    const start = Date.now();
    const timer = setInterval(
      () => setCounted({ live, elapsed: (Date.now() - start) / SECOND_MS }),
      SECOND_MS,
    );
    return () => clearInterval(timer);
  }, [live, seconds, isRunning]);
  const elapsed = counted.live === live ? counted.elapsed : 0;
  return seconds === null ? null : Math.max(Math.ceil(seconds - elapsed), 0);
}

/** Returns a clock's time: in days or hours while much is left, and then as minutes and seconds. */
export function durationText(seconds: number): string {
  if (seconds < 2 * HOUR)
    return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
  const [unit, size] = seconds > 2 * DAY ? ["day", DAY] : ["hour", HOUR];
  return new Intl.NumberFormat(language.value, { style: "unit", unit }).format(Math.round(seconds / size));
}
