/** After a game: each person's costliest decisions, and the chances as it went. */

import { t, worded } from "../i18n";
import { Chart } from "../parts/Chart";
import { Awaiting, useRequest } from "../parts/fetched";
import { playFrom } from "../parts/navigation";
import { useNames } from "../parts/Seat";
import type { Mistake } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { lineText } from "../words/moves";

const PERCENT = 100;

function Mistakes({ name, mistakes }: { name: string; mistakes: Mistake[] }) {
  const { link } = useSession();
  return (
    <section>
      <h3>{t("analysis.of", { name })}</h3>
      {!mistakes.length && <p>{t("analysis.none")}</p>}
      <ol class="hints">
        {mistakes.map(({ at, round, played, better, margin, reason }) => (
          <li key={at}>
            <b class="figure">{t("analysis.lost", { round, margin })}</b>
            <p class="quiet">
              {t("analysis.played")} {lineText(played)}
            </p>
            <p>
              <b>{t("analysis.better")}</b> {lineText(better)}
            </p>
            <p class="quiet">{worded(reason)}</p>
            <button type="button" class="plain" data-do="retry" onClick={() => playFrom(link, at)}>
              {t("review.play")}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Analysis() {
  const { link } = useSession();
  const names = useNames();
  const { sitters } = useScene().page;
  const request = useRequest(() => link.analysis());
  const { found } = request;
  if (!found) return <Awaiting request={request} text={t("analysis.thinking")} />;
  // Each round has one point for the filled taverns, then one for each turn.
  const xs = found.chances.map((_, place) => (place + 1) / (names.length + 1));
  const ownFirst = [...found.seats].sort(
    (one, other) => Number(sitters[other].mine) - Number(sitters[one].mine),
  );
  return (
    <div class="analysis halves">
      <div>
        {ownFirst.map((seat) => (
          <Mistakes
            key={seat}
            name={names[seat]}
            mistakes={found.mistakes.filter((mistake) => mistake.seat === seat)}
          />
        ))}
      </div>
      <div>
        <Chart
          title={t("analysis.chances")}
          xLabel={t("track.rounds")}
          xs={xs}
          rows={found.chances.map((point) => point.chances.map((chance) => Math.round(PERCENT * chance)))}
          top={PERCENT}
        />
        <p class="quiet">{t("analysis.method")}</p>
      </div>
    </div>
  );
}
