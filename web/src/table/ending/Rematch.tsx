/** The ending's buttons for asking for a rematch, and for answering somebody else's. */

import { t } from "../../i18n";
import { openGame } from "../../parts/navigation";
import { useRequest } from "../../parts/requests";
import { showError } from "../../parts/toast";
import { useScene, useSession } from "../../session/hooks";
import { transport } from "../../transport";
import { hostName } from "../../words/names";

function Start({ label }: { label: string }) {
  const { link } = useSession();
  return (
    <button type="button" class="main" data-do="rematch" onClick={() => openGame(link.rematch)}>
      {label}
    </button>
  );
}

const Watch = ({ id }: { id: string }) => (
  <a class="button main" data-do="watch-rematch" href={`#/game/${id}`}>
    {t("end.watch_rematch")}
  </a>
);

function Answer({ id }: { id: string }) {
  const table = transport.table(id, useSession().link.token);
  const { found, retry } = useRequest(table.fetchUpdate, id);
  const asked = found?.players.find((player) => player.asked?.me)?.asked;
  const decline = () => table.send({ do: "rematch", accept: false }).then(retry, showError);
  if (found && !found.member && !asked) return <Watch id={id} />;
  return (
    <>
      {found && asked && (
        <p class="rematch-question" role="status">
          {asked.declined ? t("rematch.you_declined") : t("rematch.asks", { name: hostName(found.players) })}
        </p>
      )}
      <Start label={t("end.join_rematch")} />
      {asked && !asked.declined && (
        <button type="button" class="plain" data-do="decline" onClick={decline}>
          {t("rematch.decline")}
        </button>
      )}
    </>
  );
}

export function Rematch() {
  const { member, rematch } = useScene().live;
  if (rematch) return member ? <Answer id={rematch} /> : <Watch id={rematch} />;
  return member ? <Start label={t("end.rematch")} /> : null;
}
