/** The three medals of today's evening. */

import { t } from "../i18n";
import { Icon } from "../parts/Icon";
import type { Medals } from "../protocol.gen";

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** Returns the medals that the score reaches, the best one last. */
export const medalsFor = (score: number, medals: Medals) => MEDALS.filter((medal) => score >= medals[medal]);

/** Shows the score that each medal needs. With a `score`, the medals that it misses are dimmed. */
export function MedalScores({ medals, score }: { medals: Medals; score?: number }) {
  const earned = score === undefined ? MEDALS : medalsFor(score, medals);
  return (
    <span class="medals">
      {MEDALS.map((medal) => (
        <span key={medal} class={`medal ${medal} ${earned.includes(medal) ? "" : "missed"}`}>
          <Icon name="medal" /> {t(`medal.${medal}`)} <b>{medals[medal]}</b>
        </span>
      ))}
    </span>
  );
}

/** Announces the best medal that a finished game has earned. */
export function EarnedMedal({ medals, score }: { medals: Medals; score: number }) {
  const best = medalsFor(score, medals).at(-1);
  return (
    <section class="earned-medal">
      <span class={`medal ${best ?? "missed"}`}>
        <Icon name="medal" />
      </span>
      <div>
        <h3>{t(`medal.earned.${best ?? "none"}`)}</h3>
        <MedalScores medals={medals} score={score} />
      </div>
    </section>
  );
}
