/** The first page's links to the player's clubs. */

import { t } from "../i18n";
import { useRequest } from "../parts/requests";
import { playerKey } from "../storage";
import { ownClubs } from "./routes";

export function OwnClubs() {
  const clubs = useRequest(ownClubs, playerKey.signal.value.key).latest ?? [];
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
