import { t } from "../i18n";

/** Places on a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={t("die", { face })}>
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={10.5 + 9.5 * (pip % 3)} cy={10.5 + 9.5 * Math.floor(pip / 3)} r="3.9" />
      ))}
    </svg>
  );
}

export const Dice = ({ faces }: { faces: number[] }) => (
  <span class="dice">
    {faces.map((face, place) => (
      <Die key={place} face={face} />
    ))}
  </span>
);
