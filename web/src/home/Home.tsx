/** The first page: buttons to start or continue a game, ways to practise, and the lists of games. */

import { Scenery } from "../art/Scenery";
import { OwnClubs } from "../club/OwnClubs";
import { t } from "../i18n";
import { Page } from "../parts/Page";
import { NewVersion } from "../parts/Site";
import { nextStep } from "../progress/path";
import { allResults } from "../progress/results";
import { startStep, stepText } from "../progress/starting";
import type { Summary } from "../protocol.gen";
import { IS_SITE } from "../transport/connection";
import { hostName, seatName } from "../words/names";
import { Backup, Reminder } from "./Backup";
import { ChallengesPanel } from "./ChallengesPanel";
import { asksMe, Games, progressText, scoresText, useOwnGames, waitsForMe } from "./Games";
import { PastedLink } from "./PastedLink";
import { Path } from "./Path";
import { Puzzles } from "./Puzzles";
import { OwnRecord } from "./Record";
import { Today } from "./Today";

/** Returns the label of the Continue button. For a game with friends, it says whose move it is. */
function continueLabel(game: Summary): string {
  if (asksMe(game)) return t("rematch.asks", { name: hostName(game.players) });
  if (!game.online || game.to_move === null) return t("home.continue");
  if (waitsForMe(game)) return t("prompt.your_move");
  return t("prompt.waiting", { name: seatName(game.players, game.to_move) });
}

function StartButtons({ latest }: { latest?: Summary }) {
  const step = nextStep(allResults());
  return (
    <div class="row ways-in">
      {latest && (
        <a class="button main big" data-do="continue" href={`#/game/${latest.id}`}>
          {continueLabel(latest)}
          <small>
            {progressText(latest)} · {scoresText(latest)}
          </small>
        </a>
      )}
      <button
        type="button"
        class={`${latest ? "plain" : "main"} big`}
        data-do="play"
        onClick={() => startStep(step)}
      >
        {t("home.play")}
        <small>{stepText(step)}</small>
      </button>
      <a class="button plain big" href="#/new">
        {t("home.setup")}
        <small>{t("home.setup_about")}</small>
      </a>
    </div>
  );
}

export function Home() {
  const listed = useOwnGames();
  const games = listed ?? [];
  const running = games.filter((game) => !game.finished);
  const waiting = running.filter(waitsForMe).sort((a, b) => Number(b.online) - Number(a.online));
  const friendsWait = waiting.some(({ online }) => online);
  const waitingList = <Games title={t("home.waiting")} games={waiting} />;
  return (
    <Page>
      <section class="hero">
        <Scenery class="inn" name="outside/inn" />
        <h1>{t("title")}</h1>
        <p class="lead">{t("home.lead")}</p>
        <StartButtons latest={waiting[0] ?? running[0]} />
        <p class="quiet">
          {t("home.stand_ins")} <a href="#/sets">{t("home.sets")}</a>
        </p>
      </section>
      {friendsWait && waitingList}
      {!IS_SITE && <OwnClubs />}
      <PastedLink />
      <NewVersion />
      <Reminder />
      <div class="pair">
        <Today games={listed} />
        <div class="practice">
          <ChallengesPanel />
          <Puzzles games={games} />
        </div>
      </div>
      <Path />
      <OwnRecord games={games} />
      {!friendsWait && waitingList}
      <Games title={t("home.running")} games={running.filter((game) => !waitsForMe(game))} />
      <Games title={t("home.finished")} games={games.filter((game) => game.finished)} />
      <Backup />
    </Page>
  );
}
