/** The coach's marks on a piece, and the key to them in words. */

import { t } from "../i18n";
import { Die } from "../parts/Die";
import type { Move } from "../protocol.gen";
import { moveText } from "../words/moves";
import { useBadge } from "./coach";
import { type Ghost, isDuty, placesADie, stepOf } from "./lines";

const CROSS = "✕";
const POINTER = "★";

export function Marked({ is }: { is: (move: Move) => boolean }) {
  const badge = useBadge(is);
  if (!badge) return null;
  return (
    <span class={`badge ${badge.crossed ? "crossed" : "advised"}`}>
      {badge.crossed ? CROSS : badge.steps.join(" ") || POINTER}
    </span>
  );
}

export function GhostDie({ ghost: { move, crossed } }: { ghost: Ghost }) {
  return (
    <span class={`ghost ${crossed ? "crossed" : ""}`} aria-hidden="true">
      <Die face={move.face} />
    </span>
  );
}

function Step({ mark, crossed, move }: { mark: string | number; crossed?: boolean; move: Move }) {
  // The table shows where a die goes better than words do.
  return (
    <li class={placesADie(move) ? "unseen" : ""}>
      <span class={`badge ${crossed ? "crossed" : ""}`} aria-hidden="true">
        {mark}
      </span>
      {crossed && <span class="unseen">{t("hint.omitted")}</span>}
      {moveText(move)}
    </li>
  );
}

export function Key({ line, without = [] }: { line: Move[]; without?: Move[] }) {
  const dice = [...line, ...without].some(placesADie);
  const isLone = line.length === 1;
  return (
    <ul class="key">
      {dice && (
        <li aria-hidden="true">
          <span class="badge">⚄</span>
          {t(without.some(placesADie) ? "hint.other_dice" : "hint.dice")}
        </li>
      )}
      {line.map(
        (move, place) =>
          (isLone || !isDuty(move)) && <Step key={place} mark={stepOf(line, place) ?? POINTER} move={move} />,
      )}
      {without.map((move, place) => (
        <Step key={`without ${place}`} mark={CROSS} crossed move={move} />
      ))}
    </ul>
  );
}
