/** The first page's link to the challenges, with the stars earned so far. */

import { t } from "../i18n";
import { Star } from "../parts/Stars";
import { allStars } from "../progress/stars";

export function ChallengesPanel() {
  const stars = allStars();
  return (
    <section class="panel to-challenges">
      <div>
        <h2>{t("challenges")}</h2>
        <p class="quiet">{t("challenges.invitation")}</p>
      </div>
      <a class="button plain" data-do="challenges" href="#/challenges">
        {t("challenges.choose")} <Star isLit={stars > 0} /> {stars > 0 && stars}
      </a>
    </section>
  );
}
