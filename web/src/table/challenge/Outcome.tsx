/** The ending of a challenge: the stars that it earned, its lesson, and what to play next. */

import { inOwnLanguage, t } from "../../i18n";
import { openGame } from "../../parts/navigation";
import { useFetched } from "../../parts/requests";
import { Stars } from "../../parts/Stars";
import type { Challenge } from "../../protocol.gen";
import { useScene, useSession } from "../../session/hooks";
import { listChallenges, tryAgain } from "../../transport/challenges";
import { StarList } from "./StarList";

function useNextChallenge(id: string | null): string | null {
  const ids = useFetched(listChallenges).found?.map(({ challenge }) => challenge.id) ?? [];
  return ids.includes(id) ? (ids[ids.indexOf(id) + 1] ?? null) : null;
}

export function Outcome({ challenge }: { challenge: Challenge }) {
  const { link } = useSession();
  const { goal, member } = useScene().live;
  const next = useNextChallenge(challenge.id);
  if (!goal) return null;
  const movesOn = goal.earned > 0 && next !== null;
  return (
    <section class="outcome">
      <div class="scroll">
        <header>
          <Stars earned={goal.earned} most={goal.stars.length} />
          <div>
            <h3>{t("challenge.earned", { n: goal.earned })}</h3>
            <small>{inOwnLanguage(challenge.title)}</small>
          </div>
        </header>
        <StarList goal={goal} lit={goal.earned} />
        {challenge.lesson && (
          <p class="lesson">
            <b>{t("challenge.lesson")}</b> {inOwnLanguage(challenge.lesson)}
          </p>
        )}
      </div>
      <div class="row">
        {member && (
          <button
            type="button"
            class={movesOn ? "plain" : "main"}
            data-do="try-again"
            onClick={() => openGame(() => tryAgain(link))}
          >
            {t("challenge.again")}
          </button>
        )}
        {next && (
          <a
            class={`button ${movesOn ? "main" : "plain"}`}
            data-do="next-challenge"
            href={`#/challenges/${next}`}
          >
            {t("challenge.next")}
          </a>
        )}
        <a class="button plain" data-do="all-challenges" href="#/challenges">
          {t("challenges.all")}
        </a>
      </div>
    </section>
  );
}
