/** The club's part of a waiting room, so that a member who has lost their key does not sit down as a visitor. */

import { t } from "../i18n";
import { useRefreshed } from "../parts/refreshing";
import { ShareLink } from "../parts/ShareLink";
import { showError } from "../parts/toast";
import { Claims } from "./Managing";
import { clubAt } from "./routes";

export function ClubInvitation({ id }: { id: string }) {
  const link = clubAt(id);
  const [{ latest: club }, refresh] = useRefreshed(link.page);
  if (!club) return null;
  return (
    <>
      <Claims club={club} send={(command) => link.send(command).then(refresh, showError)} />
      <section class="panel panels">
        <div class="row spread">
          <h2>{club.name}</h2>
          <a class="button plain small" data-do="club" href={`#/club/${id}`}>
            {t("club.back")}
          </a>
        </div>
        <p>{t(club.invite ? "club.waiting.founder" : "club.waiting.member")}</p>
        {club.invite && <ShareLink path={`club/${id}/${club.invite}`} label={t("club.invite")} />}
      </section>
    </>
  );
}
