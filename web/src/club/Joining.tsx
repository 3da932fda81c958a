/** Founding a club, and arriving by its link. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { RefusedLink } from "../parts/DeadEnd";
import { go } from "../parts/navigation";
import { openOneAtATime } from "../parts/oneAtATime";
import { LoadingPage, Page } from "../parts/Page";
import { Returning } from "../parts/Returning";
import { isFinal, useRefreshed } from "../parts/refreshing";
import { FOUNDER_CLAIM_DAYS, MAX_NAME } from "../protocol.gen";
import { prefer, preferences } from "../storage";
import { typedName } from "../words/names";
import { clubAt, foundClub } from "./routes";

interface FieldProps {
  name: string;
  label: string;
  value: string;
  change: (value: string) => void;
}

function NameField({ name, label, value, change }: FieldProps) {
  return (
    <label class="row">
      {label}
      <input
        name={name}
        required
        maxLength={MAX_NAME}
        value={value}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}

function submitting(run: () => Promise<void>) {
  return (event: Event) => {
    event.preventDefault();
    openOneAtATime(run);
  };
}

export function NewClub() {
  const [name, setName] = useState("");
  const [founder, setFounder] = useState(preferences.signal.value.name ?? "");
  const found = async () => {
    const { id } = await foundClub({ name: typedName(name), founder: typedName(founder) });
    prefer({ name: typedName(founder) });
    go(`club/${id}`);
  };
  return (
    <Page title={t("club.found")}>
      <form class="panel panels" onSubmit={submitting(found)}>
        <p>{t("club.about")}</p>
        <NameField name="club" label={t("club.name")} value={name} change={setName} />
        <NameField name="name" label={t("club.own_name")} value={founder} change={setFounder} />
        <div class="row">
          <button type="submit" class="main">
            {t("club.found")}
          </button>
        </div>
      </form>
    </Page>
  );
}

export function JoinClub({ id, invite }: { id: string; invite: string }) {
  const link = clubAt(id);
  const [request, refresh] = useRefreshed(() => link.claim({ invite }));
  const [name, setName] = useState(preferences.signal.value.name ?? "");
  const { latest: club, failure } = request;
  // This replaces the link in the history, since that holds a secret.
  const enter = () => location.replace(`#/club/${id}`);
  useEffect(() => void (club?.is_in && enter()), [club?.is_in]);
  if (isFinal(failure)) return <RefusedLink why={failure} />;
  if (!club || club.is_in) return <LoadingPage request={request} />;
  const join = async () => {
    await link.join({ invite, name: typedName(name) });
    prefer({ name: typedName(name) });
    enter();
  };
  const hasOtherMembers = club.names.length > 1; // or nobody could let the founder in
  const waiting = club.claimed === club.founder ? "club.returning.founder" : "club.returning.waiting";
  return (
    <Page title={club.name}>
      {hasOtherMembers && (
        <Returning
          status={club}
          claim={(number) => link.claim({ invite, number }).then(refresh)}
          title={t("club.returning")}
          about={t("club.returning.about")}
          waiting={(name) => t(waiting, { name, days: FOUNDER_CLAIM_DAYS })}
        />
      )}
      <form class="panel panels" onSubmit={submitting(join)}>
        <h2>{t("club.join")}</h2>
        <div class="row">
          <NameField name="name" label={t("club.own_name")} value={name} change={setName} />
          <button type="submit" class="main">
            {t("club.join")}
          </button>
        </div>
      </form>
    </Page>
  );
}
