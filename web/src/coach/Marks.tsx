/** The marks that the coach draws on pieces, and the legend that explains them. */

import { t } from "../i18n";
import { Die } from "../parts/Die";
import type { Move } from "../protocol.gen";
import { useSet } from "../words/describedSet";
import { moveText } from "../words/moves";
import { badgeFor, type Ghost, isRoutine, type LegendEntry, legendEntries, placesADie } from "./advice";
import { useBadge } from "./coach";

const CROSS = "✕";
export const POINTER = "★";

const markOf = (steps: number[]) => steps.join("·") || POINTER;

export function Marked({ is }: { is: (move: Move) => boolean }) {
  const badge = useBadge(is);
  if (!badge) return null;
  return (
    <span class={`badge ${badge.crossed ? "crossed" : "advised"}`}>
      {badge.crossed ? CROSS : markOf(badge.steps)}
    </span>
  );
}

export function GhostDie({ ghost: { move, crossed } }: { ghost: Ghost }) {
  return (
    <span class={`ghost-die ${crossed ? "crossed" : ""}`} aria-hidden="true">
      <Die face={move.face} />
    </span>
  );
}

function Step({ mark, crossed, entry }: { mark: string; crossed?: boolean; entry: LegendEntry }) {
  const set = useSet();
  const { move, times, inBoth } = entry;
  const isNumbered = !crossed && mark !== POINTER;
  // Placements are listed only for screen readers, since the table shows them better than words do.
  return (
    <li class={placesADie(move) ? "unseen" : ""}>
      <span class={`badge ${crossed ? "crossed" : ""}`} aria-hidden="true">
        {mark}
      </span>
      {crossed && <span class="unseen">{t("hint.omitted")}</span>}
      {moveText(set, move)}
      {inBoth && ` ${t(crossed ? "hint.fewer" : "hint.more", { n: times })}`}
      {!inBoth && !isNumbered && times > 1 && ` ${t("hint.repeated", { n: times })}`}
    </li>
  );
}

interface LegendProps {
  sequence: Move[];
  without?: Move[];
  /** The two complete sequences, if `sequence` and `without` hold only their differences. */
  wholes?: { advised: Move[]; other: Move[] };
}

export function Legend({ sequence, without = [], wholes }: LegendProps) {
  const dice = [...sequence, ...without].some(placesADie);
  const choices = sequence.filter((move) => sequence.length === 1 || !isRoutine(move));
  return (
    <ul class="key">
      {dice && (
        <li aria-hidden="true">
          <span class="badge">⚄</span>
          {t(without.some(placesADie) ? "hint.other_dice" : "hint.dice")}
        </li>
      )}
      {legendEntries(choices, wholes?.other ?? []).map((entry) => {
        const steps = badgeFor({ sequence, without }, ({ text }) => text === entry.move.text)?.steps ?? [];
        return <Step key={entry.move.text} mark={markOf(steps)} entry={entry} />;
      })}
      {legendEntries(without, wholes?.advised ?? []).map((entry) => (
        <Step key={`without ${entry.move.text}`} mark={CROSS} crossed entry={entry} />
      ))}
    </ul>
  );
}
