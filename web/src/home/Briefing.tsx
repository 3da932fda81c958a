/** What a player is told before a challenge: its story, its options and its goal. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Portrait } from "../art/people";
import { inOwnLanguage, listed, t, translate } from "../i18n";
import { openGame } from "../parts/navigation";
import { useRequest } from "../parts/requests";
import { Star } from "../parts/Stars";
import { isTwist, TwistCard } from "../parts/Twist";
import { bestStars } from "../progress/stars";
import type { ChallengeInfo, Ticket } from "../protocol.gen";
import { ownGames, progressText } from "./Games";

export const lengthText = ({ round }: ChallengeInfo) =>
  round > 1 ? t("challenge.from", { n: round }) : t("challenge.whole");

function Buttons({ id, open }: { id: string | null; open: () => Promise<Ticket> }) {
  const running = useRequest(ownGames).found?.find(
    ({ scenario, finished }) => id && !finished && scenario?.kind === "challenge" && scenario.id === id,
  );
  return (
    <div class="row">
      <button type="button" class={running ? "plain" : "main"} data-do="begin" onClick={() => openGame(open)}>
        {t("challenge.begin")}
      </button>
      {running && (
        <a class="button main" data-do="continue" href={`#/game/${running.id}`}>
          {t("home.continue")} · {progressText(running)}
        </a>
      )}
      {id && (
        <a class="button plain" href="#/challenges">
          {t("challenges.all")}
        </a>
      )}
    </div>
  );
}

export function Briefing({ info, open }: { info: ChallengeInfo; open: () => Promise<Ticket> }) {
  const { id, title, story, picture, rivals } = info.challenge;
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => sheet.current?.scrollIntoView({ block: "end" }), [info]);
  const options = [
    t("module", { n: info.module }),
    lengthText(info),
    t("challenge.rivals", { rivals: listed(rivals.map((bot) => t(`bot.${bot}`))) }),
    ...info.house_rules.filter((rule) => !isTwist(rule)).map((rule) => t(`house.${rule}`)),
  ];
  return (
    <article class="briefing" ref={sheet}>
      <div class="scroll">
        <header>
          <Portrait who={picture} />
          <div>
            <h2>{inOwnLanguage(title)}</h2>
            <small>{options.join(" · ")}</small>
          </div>
        </header>
        {story && <p class="story">{inOwnLanguage(story)}</p>}
        {info.house_rules.filter(isTwist).map((twist) => (
          <TwistCard key={twist} twist={twist} />
        ))}
        <ol class="goal">
          {info.goal.map((conditions, place) => (
            <li key={place}>
              <Star isLit={place < bestStars(id)} />
              <div>
                {conditions.map((text, index) => (
                  <p key={index}>{translate(text)}</p>
                ))}
              </div>
            </li>
          ))}
        </ol>
        <small>{t("goal.in_order")}</small>
      </div>
      <Buttons id={id} open={open} />
    </article>
  );
}
