/** The challenges in their chapters, and the way to a player's own. */

import "../styles/challenges.css";
import { useState } from "preact/hooks";
import { Portrait } from "../art/people";
import { inOwnLanguage, t } from "../i18n";
import { FilePicker, Page } from "../parts/Page";
import { Loading, useRequest } from "../parts/requests";
import { Stars } from "../parts/Stars";
import { showError, toast } from "../parts/toast";
import { bestStars } from "../progress/stars";
import { playerName } from "../progress/starting";
import { type ChallengeInfo, MODULES, type OwnChallenge } from "../protocol.gen";
import { checkOwnChallenge, listChallenges, openChallenge, openOwnChallenge } from "../transport/challenges";
import { Briefing, lengthText } from "./Briefing";
import { NoSuchPage } from "./Join";

function Sign({ info }: { info: ChallengeInfo }) {
  const { id, title, picture, stars } = info.challenge;
  return (
    <a class="challenge-sign" href={`#/challenges/${id}`}>
      <Portrait who={picture} />
      <span>
        <b>{inOwnLanguage(title)}</b>
        <small>{lengthText(info)}</small>
        <Stars earned={bestStars(id)} most={stars.length} />
      </span>
    </a>
  );
}

function Chapter({ module, challenges }: { module: number; challenges: ChallengeInfo[] }) {
  return (
    <section class="panel chapter">
      <h2>
        {t(`challenges.chapter.${module}`)} <small>{t("module", { n: module })}</small>
      </h2>
      <div class="signs">
        {challenges.map((info) => (
          <Sign key={info.challenge.id} info={info} />
        ))}
      </div>
    </section>
  );
}

function OwnFile() {
  const [own, setOwn] = useState<OwnChallenge | null>(null);
  const pick = (file: File) => {
    toast.value = null;
    setOwn(null);
    checkOwnChallenge(file).then(setOwn, showError);
  };
  return (
    <section class="panel own-challenge">
      <h2>{t("challenges.own")}</h2>
      <p class="quiet">{t("challenges.own.about")}</p>
      <FilePicker name="challenge" label={t("challenges.own.open")} pick={pick} />
      {own && (
        <Briefing info={own.info} open={() => openOwnChallenge({ text: own.text, name: playerName() })} />
      )}
    </section>
  );
}

function Chapters({ all }: { all: ChallengeInfo[] }) {
  const earned = all.reduce((sum, { challenge }) => sum + bestStars(challenge.id), 0);
  const most = all.reduce((sum, { challenge }) => sum + challenge.stars.length, 0);
  return (
    <>
      <p class="challenges-about">
        {t("challenges.about")} <b>{t("stars", { n: earned, most })}</b>
      </p>
      {MODULES.map((module) => (
        <Chapter key={module} module={module} challenges={all.filter((info) => info.module === module)} />
      ))}
      <OwnFile />
    </>
  );
}

/** Shows the challenge with that id or, without one, all of them. */
export function Challenges({ id }: { id?: string }) {
  const request = useRequest(listChallenges);
  const all = request.found;
  const chosen = all?.find(({ challenge }) => challenge.id === id);
  if (all && id && !chosen) return <NoSuchPage />;
  return (
    <Page title={t("challenges")}>
      {!all && <Loading request={request} />}
      {all && !chosen && <Chapters all={all} />}
      {id && chosen && <Briefing info={chosen} open={() => openChallenge({ id, name: playerName() })} />}
    </Page>
  );
}
