import { t } from "../i18n";
import type { Pace } from "../protocol.gen";

/** Returns the clock's minutes or days, or null if the pace has no clock. */
export const clockOf = (pace: Pace) => (pace.kind === "tonight" ? pace.minutes : pace.days);

export const clockText = (kind: Pace["kind"], clock: number | null) =>
  clock === null ? t("clock.none") : t(`clock.${kind}`, { n: clock });

/** Returns a pace with its clock, such as "Over days, 2 days a move". */
export function paceText(pace: Pace): string {
  const [kind, clock] = [t(`pace.${pace.kind}`), clockOf(pace)];
  return clock === null ? kind : `${kind}, ${clockText(pace.kind, clock)}`;
}
