/** The record's table of habits, with positions for practising the worst. */

import { t } from "../i18n";
import { habitsIn, practiceFor } from "../progress/habits";
import { type KeyedResult, keyOf } from "../progress/results";
import type { Summary } from "../protocol.gen";

const PERCENT = 100;

export function Habits({ results, games }: { results: KeyedResult[]; games: Summary[] }) {
  const habits = habitsIn(results);
  if (!habits.length) return null;
  const most = Math.max(...habits.flatMap(({ costs }) => costs));
  const worst = habits.find(({ isCured }) => !isCured);
  const ids = new Map(games.map(({ id }) => [keyOf(id), id]));
  const practice = worst ? practiceFor(worst.cause, results, ids) : [];
  return (
    <details class="own-habits">
      <summary>{t("habits")}</summary>
      <p class="quiet">{t("habits.about")}</p>
      {habits.map(({ cause, costs, recent, isCured }) => (
        <div key={cause} class="own-habit">
          <span class="bars" role="img" aria-label={costs.map(Math.round).join(", ")}>
            {costs.map((cost, index) => (
              <i key={index} style={{ height: `${(PERCENT * cost) / most}%` }} />
            ))}
          </span>
          <p>
            <b>{isCured ? t("habits.cured") : t("habits.cost", { n: Math.round(recent) })}</b>{" "}
            {t(`habit_${cause}`)}
          </p>
        </div>
      ))}
      {worst && <p>{t(`lesson_${worst.cause}`)}</p>}
      <div class="row">
        {practice.map((address, index) => (
          <a key={address} class="button plain small" data-do="practise" href={`#/${address}`}>
            {t("habits.practise", { n: index + 1 })}
          </a>
        ))}
      </div>
    </details>
  );
}
