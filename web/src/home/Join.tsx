import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { complain } from "../parts/notice";
import { Page } from "../parts/Page";
import { prefer, preferences, tokens } from "../storage";
import { transport } from "../transport";

/** Replaces the link in the history, since it holds a secret. */
function enter(id: string, token: string): void {
  tokens.update((old) => ({ ...old, [id]: token }));
  location.replace(`#/game/${id}`);
}

export function Join({ id, invite }: { id: string; invite: string }) {
  const [name, setName] = useState(preferences.signal.value.name ?? "");
  const [joining, setJoining] = useState(false);
  // Makes a retry safe: the server gives the same seat again.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(6)).join("-"));
  const token = tokens.signal.value[id];
  useEffect(() => {
    if (token) enter(id, token); // a second seat would cost this browser its first
  }, [id, token]);
  const join = (event: Event) => {
    event.preventDefault();
    setJoining(true);
    prefer({ name: name.trim() });
    transport
      .table(id)
      .join({ invite, name, key })
      .then((seat) => enter(id, seat.token), complain)
      .finally(() => setJoining(false));
  };
  return (
    <Page title={t("join.title")}>
      <form class="panel row" onSubmit={join}>
        <input
          name="name"
          required
          aria-label={t("setup.name")}
          placeholder={t("setup.name")}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="main" disabled={joining}>
          {t("join.sit")}
        </button>
        <a class="button plain" href={`#/game/${id}`}>
          {t("join.watch")}
        </a>
      </form>
      <p class="quiet">{t("home.stand_ins")}</p>
    </Page>
  );
}

export function TakeSeat({ id, token }: { id: string; token: string }) {
  useEffect(() => {
    // Tried first, so that a mistyped link cannot replace a good token.
    transport
      .table(id, token)
      .look()
      .then(() => enter(id, token), complain);
  }, [id, token]);
  return <Page title={t("join.title")}>{null}</Page>;
}
