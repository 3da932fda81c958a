/** A challenge's stars, with how each of their conditions stands. */

import "../../i18n/challengeTexts";
import "../../styles/challenges.css";
import { listed, t, translate } from "../../i18n";
import { Star } from "../../parts/Stars";
import type { ConditionStatus, GoalStatus } from "../../protocol.gen";

/** Shows a tick or a cross, if the condition is met or can no longer be. */
export function Verdict({ met, failed }: Pick<ConditionStatus, "met" | "failed">) {
  if (!met && !failed) return null;
  return (
    <span class={met ? "met" : "failed"} role="img" aria-label={t(met ? "goal.met" : "goal.failed")}>
      {met ? "✓" : "✗"}
    </span>
  );
}

/** Says why this try earns no stars, if a hint or anything else has marked it. */
export function NoStars({ marks }: Pick<GoalStatus, "marks">) {
  if (marks.length === 0) return null;
  const reasons = listed(marks.map((mark) => t(`mark.${mark}`)));
  return <span class="no-stars">{t("goal.no_stars", { marks: reasons })}</span>;
}

/** `lit` is the number of stars to fill. */
export function StarList({ goal, lit }: { goal: GoalStatus; lit: number }) {
  return (
    <>
      <ol class="goal">
        {goal.stars.map(({ conditions }, place) => (
          <li key={place}>
            <Star isLit={place < lit} />
            <div>
              {conditions.map(({ text, measure, value, met, failed }, index) => (
                <p key={index}>
                  <span>{translate(text)}</span>
                  {measure !== "win" && <b>{value}</b>}
                  <Verdict met={met} failed={failed} />
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <NoStars marks={goal.marks} />
    </>
  );
}
