/** Lets a friend who has lost their seat, or their place in a club, ask for it back. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { ClaimableName, ClaimStatus } from "../protocol.gen";
import { transport } from "../transport";
import { syncSeats } from "./keyring";
import { useRefreshed } from "./refreshing";
import { showError } from "./toast";

interface Props {
  status: ClaimStatus;
  claim: (number: number) => Promise<unknown>;
  title: string;
  about: string;
  /** Returns the text that says who has to answer the claim. */
  waiting: (name: string) => string;
}

/** Returns the name. If two seats have the same one, each gets its number too. */
function labelOf({ number, name }: ClaimableName, all: ClaimableName[]): string {
  if (name === null) return t("seat.numbered", { n: number + 1 });
  return all.filter((other) => other.name === name).length > 1 ? `${name} (${number + 1})` : name;
}

export function Returning({ status: { names, claimed, is_in }, claim, title, about, waiting }: Props) {
  const hasClaimed = useRef(false);
  hasClaimed.current ||= claimed !== null;
  if (!names.length || is_in) return null;
  const own = names.find(({ number }) => number === claimed);
  const wasRefused = hasClaimed.current && !own;
  return (
    <section class="panel returning">
      <h2>{title}</h2>
      <p role="status" class={wasRefused ? "warning" : ""}>
        {own ? waiting(labelOf(own, names)) : wasRefused ? t("claim.refused") : about}
      </p>
      <div class="row">
        {names.map((one) => (
          <button
            key={one.number}
            type="button"
            class="plain"
            data-claim={one.number}
            aria-pressed={one === own}
            onClick={() => claim(one.number).catch(showError)}
          >
            {labelOf(one, names)}
          </button>
        ))}
      </div>
    </section>
  );
}

export function ReturningToSeat({ id, invite }: { id: string; invite: string }) {
  const ask = (number?: number) => transport.keys.claimSeat(id, { invite, number });
  const [{ latest: status }, refresh] = useRefreshed(ask);
  useEffect(() => {
    if (status?.is_in) syncSeats(id).then(() => location.replace(`#/game/${id}`), showError);
  }, [status]);
  return (
    status && (
      <Returning
        status={status}
        claim={(number) => ask(number).then(refresh)}
        title={t("claim")}
        about={t("claim.about")}
        waiting={(name) => t("claim.waiting", { name })}
      />
    )
  );
}
