import { language } from "../i18n";
import { useScene } from "../session/hooks";
import { useCountdown } from "./countdown";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/**
 * Counts down the seconds until a bot may take the seat. Returns null if this player may not seat one.
 *
 * While the person who is waited for is connected, it also returns null until the wait is over.
 */
export function useSecondsUntilBot(seat: number): number | null {
  const { live } = useScene();
  const left = useCountdown(live.seat_options[seat].bot_in);
  const awaited = live.players[seat].open ? live.players.find(({ host }) => host) : live.players[seat];
  return left && awaited?.connected ? null : left;
}

/** Returns a button's label, with the time that is left to wait. */
export function withWait(label: string, seconds: number | null): string {
  if (!seconds) return label;
  const [unit, size] = UNITS.find(([, size]) => seconds > 2 * size) ?? (["second", 1] as const);
  const words = new Intl.RelativeTimeFormat(language.value, { style: "short" });
  return `${label} (${words.format(Math.ceil(seconds / size), unit)})`;
}
