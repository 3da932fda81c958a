/** The first page's links to the player's clubs. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { useRequest } from "../parts/requests";
import { playerKey, results } from "../storage";
import { enterTodaysScore } from "./daily";
import { ownClubs } from "./routes";

export function OwnClubs() {
  const clubs = useRequest(ownClubs, playerKey.signal.value.key).latest ?? [];
  useEffect(() => void (clubs.length && enterTodaysScore()), [clubs.length, results.signal.value]);
  if (!clubs.length) return null;
  return (
    <section class="panel">
      <h2>{t("club.own", { n: clubs.length })}</h2>
      <div class="row">
        {clubs.map(({ id, name }) => (
          <a key={id} class="button plain" data-do="club" href={`#/club/${id}`}>
            {name}
          </a>
        ))}
      </div>
    </section>
  );
}
