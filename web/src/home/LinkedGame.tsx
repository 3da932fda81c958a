/** The screens for arriving by a link that holds a whole game. Neither stores anything until asked to. */

import "../styles/links.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { DeadEnd, RefusedLink } from "../parts/DeadEnd";
import { NameInput } from "../parts/NameInput";
import { openGame } from "../parts/navigation";
import { LoadingPage, Page } from "../parts/Page";
import { useRequest } from "../parts/requests";
import { dayOf } from "../progress/days";
import { noteDealSeen, wouldSpoil } from "../progress/results";
import { LONGEST_CODE, type ScoreToBeatInfo, type Summary } from "../protocol.gen";
import { prefer, preferences, tokens } from "../storage";
import { linkedDay, openReplay, scoreToBeatInfo, tryToBeat } from "../transport/links";
import { Refusal, type TableLink } from "../transport/types";
import { botLabel, typedName } from "../words/names";
import { marksText } from "../words/scoreMarks";
import { ownGames } from "./Games";
import { unlessTemporary } from "./Join";

/** Reads a link's code with `read`, and returns the refusal if the link is at fault. */
async function checked<T>(code: string, read: (code: string) => Promise<T>): Promise<T | Refusal> {
  // A server would refuse a huge request before it looked at the code.
  if (code.length > LONGEST_CODE) return new Refusal("refused", t("link_too_large"));
  return read(code).catch(unlessTemporary);
}

/** Asks first if the link holds a day's evening that the player has yet to finish. */
function UnlessSpoiling({ code, children }: { code: string; children: ComponentChildren }) {
  const [hasAgreed, setAgreed] = useState(false);
  const request = useRequest(async () => {
    const found = await checked(code, linkedDay);
    if (found instanceof Refusal || !found.day) return found;
    await ownGames(); // the day may have been played on another device
    return { day: wouldSpoil(found.day, dayOf(new Date())) ? found.day : null };
  });
  const { found } = request;
  if (!found) return <LoadingPage request={request} />;
  if (found instanceof Refusal) return <RefusedLink why={found} />;
  const { day } = found;
  if (!day || hasAgreed) return <>{children}</>;
  const agree = () => {
    noteDealSeen(day);
    setAgreed(true);
  };
  return (
    <DeadEnd title={t("daily")} why={t("link.spoils")}>
      <button type="button" class="plain" data-do="open-anyway" onClick={agree}>
        {t("link.spoils.open")}
      </button>
    </DeadEnd>
  );
}

interface ReplayProps {
  code: string;
  onOpened: (link: TableLink) => void;
}

export const OpenReplay = (props: ReplayProps) => (
  <UnlessSpoiling code={props.code}>
    <LinkedReplay {...props} />
  </UnlessSpoiling>
);

export const OpenScoreToBeat = ({ code }: { code: string }) => (
  <UnlessSpoiling code={code}>
    <LinkedScore code={code} />
  </UnlessSpoiling>
);

function LinkedReplay({ code, onOpened }: ReplayProps) {
  const request = useRequest(() => checked(code, openReplay));
  const { found } = request;
  useLayoutEffect(() => {
    if (found && !(found instanceof Refusal)) onOpened(found);
  }, [found]);
  return found instanceof Refusal ? <RefusedLink why={found} /> : <LoadingPage request={request} />;
}

function NameForm({ code }: { code: string }) {
  const [name, setName] = useState(preferences.signal.value.name ?? "");
  const accept = (event: Event) => {
    event.preventDefault();
    openGame(async () => {
      // Another tab may have begun it meanwhile.
      const begun = await ownTry(code);
      if (begun) return { id: begun.id, token: tokens.signal.peek()[begun.id] };
      const ticket = await tryToBeat({ code, name: typedName(name) });
      prefer({ name: typedName(name) });
      return ticket;
    });
  };
  return (
    <form class="row invited" onSubmit={accept}>
      <NameInput value={name} change={setName} />
      <button type="submit" class="main">
        {t("beat.accept")}
      </button>
    </form>
  );
}

/** Returns the game that this browser has begun from that link, if there is one. */
const ownTry = async (code: string) =>
  (await ownGames()).find(
    ({ scenario, abandoned }) => scenario?.kind === "score_to_beat" && scenario.code === code && !abandoned,
  );

function Invitation({ code, info, begun }: { code: string; info: ScoreToBeatInfo; begun?: Summary }) {
  const name = info.name ?? t("beat.friend");
  const options = [t("module", { n: info.module }), ...(info.own_rules ? [t("mark.own_rules")] : [])];
  return (
    <Page title={t("share.beat")}>
      <section class="panel score-to-beat">
        <h2>{t("beat.score", { name, n: info.score })}</h2>
        <p>{options.join(" · ")}</p>
        <p>{t("beat.against", { bots: info.bots.map(botLabel).join("; ") })}</p>
        <p>{t("beat.about")}</p>
        {info.marks.length > 0 && <p class="quiet">{marksText(name, info.marks)}</p>}
        {info.weaker_expert && <p class="quiet">{t("beat.weaker_expert")}</p>}
        {begun ? (
          <div class="row">
            <a class="button main" data-do="own-try" href={`#/game/${begun.id}`}>
              {t(begun.finished ? "beat.compare" : "beat.continue")}
            </a>
          </div>
        ) : (
          <NameForm code={code} />
        )}
      </section>
    </Page>
  );
}

function LinkedScore({ code }: { code: string }) {
  const request = useRequest(() => Promise.all([checked(code, scoreToBeatInfo), ownTry(code)]));
  if (!request.found) return <LoadingPage request={request} />;
  const [info, begun] = request.found;
  return info instanceof Refusal ? (
    <RefusedLink why={info} />
  ) : (
    <Invitation code={code} info={info} begun={begun} />
  );
}
