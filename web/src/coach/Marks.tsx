/** The coach's marks on a piece, and the key to them in words. */

import { t } from "../i18n";
import { Die } from "../parts/Die";
import type { Move } from "../protocol.gen";
import { moveText } from "../words/moves";
import { useBadge } from "./coach";
import { badgeFor, type Ghost, isDuty, placesADie } from "./lines";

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

function Step({ mark, crossed, move }: { mark: string; crossed?: boolean; move: Move }) {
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
  // A move that is made again is told once, with all its numbers.
  const isFirst = (move: Move, place: number) => line.findIndex(({ text }) => text === move.text) === place;
  const told = line.filter((move, place) => isFirst(move, place) && (line.length === 1 || !isDuty(move)));
  return (
    <ul class="key">
      {dice && (
        <li aria-hidden="true">
          <span class="badge">⚄</span>
          {t(without.some(placesADie) ? "hint.other_dice" : "hint.dice")}
        </li>
      )}
      {told.map((move) => {
        const steps = badgeFor({ line, without }, ({ text }) => text === move.text)?.steps ?? [];
        return <Step key={move.text} mark={markOf(steps)} move={move} />;
      })}
      {without.map((move, place) => (
        <Step key={`without ${place}`} mark={CROSS} crossed move={move} />
      ))}
    </ul>
  );
}
