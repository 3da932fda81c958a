/** Starts the page, and picks the screen for the address after the `#`. */

import "@fontsource/signika/400.css";
import "@fontsource/signika/600.css";
import "@fontsource/grenze/600.css";
import "./styles/index.css";
import { computed, signal } from "@preact/signals";
import { render } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { keepLeaderboardsUpToDate } from "./club/daily";
import { TrialContext, TrialRun } from "./coach/trial/trial";
import { ownGames } from "./home/Games";
import { Home } from "./home/Home";
import { BrokenLink, Join, NoSuchPage, TakeSeat } from "./home/Join";
import { TakeKey, TakeOwnersKey } from "./home/KeyLinks";
import { Learn } from "./home/Learn";
import { Setup } from "./home/Setup";
import { switchTo, t, wantedLanguage } from "./i18n";
import { closeDialog, DialogHost, openDialog } from "./parts/Dialog";
import { dropDoubleTaps } from "./parts/doubleTaps";
import { keepSeatsInSync } from "./parts/keyring";
import { lazy } from "./parts/lazy";
import { holdsAGame, isGameId, leadsToATable, pathIn } from "./parts/links";
import { watchForTranslation } from "./parts/pageTranslation";
import { keepSubscribed } from "./parts/push";
import { leaveRules, rulesOverTableAt, rulesRequest } from "./parts/rules";
import { Starting } from "./parts/Site";
import { keepTitleUpToDate } from "./parts/title";
import { showError, toast } from "./parts/toast";
import { playerName } from "./progress/starting";
import { CAUSES, GRADES, MODULES, MOST_PUZZLES, POSITIONS_PER_CAUSE, type TrialSource } from "./protocol.gen";
import { SessionContext } from "./session/hooks";
import { SessionStore } from "./session/store";
import { Stage, StageContext } from "./stage/stage";
import { tokens } from "./storage";
import { Game } from "./table/Game";
import { useIsReplaced } from "./table/newDeals";
import { transport } from "./transport";
import { IS_SITE } from "./transport/connection";
import type { TableLink } from "./transport/types";
import { explainMissingFile } from "./transport/upgrade";
import { describedSet, SetContext } from "./words/describedSet";

const Sets = lazy(async () => (await import("./editor/Sets")).Sets);
const Editor = lazy(async () => (await import("./editor/Editor")).Editor);
const Club = lazy(async () => (await import("./club/Club")).Club);
const NewClub = lazy(async () => (await import("./club/Joining")).NewClub);
const JoinClub = lazy(async () => (await import("./club/Joining")).JoinClub);
const Challenges = lazy(async () => (await import("./home/Challenges")).Challenges);
const Gallery = lazy(async () => (await import("./gallery/Gallery")).Gallery);
const OpenScoreToBeat = lazy(async () => (await import("./home/LinkedGame")).OpenScoreToBeat);
const Strategy = lazy(async () => (await import("./home/strategy/Strategy")).Strategy);
const RulesPage = lazy(async () => (await import("./rulebook/Rulebook")).RulesPage);
const RulesDialog = lazy(async () => (await import("./rulebook/Rulebook")).RulesDialog);
const OpenReplay = lazy(async () => (await import("./home/LinkedGame")).OpenReplay);

// Secrets in links stay behind the #, which a browser never sends.
// Some apps put a query before the #, and escape the rest.
const pathInQuery = location.hash ? [] : pathIn(location.search);
if (leadsToATable(pathInQuery) || holdsAGame(pathInQuery))
  history.replaceState(null, "", `./#/${pathInQuery.join("/")}`);
const route = signal(location.hash);
addEventListener("hashchange", () => {
  closeDialog();
  toast.value = null;
  route.value = location.hash;
});

rulesRequest.subscribe(
  (request) => request && openDialog(t("rules"), () => <RulesDialog {...request} />, true, leaveRules),
);

/** The replay that was opened last. */
const lastReplay = signal<TableLink | null>(null);
const keepReplay = (link: TableLink) => {
  lastReplay.value = link;
};

function replayAt([screen, code]: string[]): TableLink | null {
  return screen === "replay" && lastReplay.value?.replayCode === code ? lastReplay.value : null;
}

const wholeNumber = (text?: string) => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : null);

function trialAt([screen, id, rest]: string[]): TrialSource | null {
  const number = wholeNumber(rest);
  const grade = GRADES.find((known) => known === wholeNumber(id));
  if (number === null) return null;
  const isPuzzle = screen === "puzzle" && number >= 1 && number <= MOST_PUZZLES;
  if (isPuzzle && grade) return { kind: "generated", grade, number, name: playerName() };
  const cause = CAUSES.find((known) => known === id);
  const isPractice = screen === "practice" && number >= 1 && number <= POSITIONS_PER_CAUSE;
  if (isPractice && cause) return { kind: "practice", cause, number, name: playerName() };
  if (!isGameId(id)) return null;
  if (screen === "last-turn") return { kind: "own_puzzle", id, at: number };
  return screen === "try" ? { kind: "retry", id, at: number } : null;
}

function ClubScreen({ id, invite }: { id?: string; invite?: string }) {
  if (!id) return <NewClub />;
  if (!isGameId(id)) return <BrokenLink isSeat={false} />;
  return invite ? <JoinClub id={id} invite={invite} /> : <Club id={id} />;
}

function Screen({ path }: { path: string[] }) {
  const [screen, id, rest, at] = path;
  const module = MODULES.find((known) => known === wholeNumber(id));
  if (trialAt(path)) return <Game />;
  if (screen === "key" && !IS_SITE) return <TakeKey key={route.value} linkedKey={id ?? ""} />;
  if (screen === "owner" && !IS_SITE) return <TakeOwnersKey key={route.value} code={id ?? ""} />;
  if (screen === "club" && !IS_SITE) return <ClubScreen key={route.value} id={id} invite={rest} />;
  const isWholeLink = isGameId(id) && (screen === "game" || rest);
  if (leadsToATable(path) && !isWholeLink) return <BrokenLink isSeat={screen === "seat"} />;
  if (screen === "game" || replayAt(path))
    return <Game reviewAt={rest === "review" ? (wholeNumber(at) ?? 0) : null} />;
  if (screen === "replay") return <OpenReplay key={id} code={id ?? ""} onOpened={keepReplay} />;
  if (screen === "beat") return <OpenScoreToBeat key={id} code={id ?? ""} />;
  if (screen === "join") return <Join key={route.value} id={id} invite={rest} />;
  if (screen === "seat") return <TakeSeat key={route.value} id={id} token={rest} />;
  if (screen === "learn" && module) return <Learn key={module} module={module} />;
  if (screen === "strategy" && (module || !id)) return <Strategy module={module} />;
  if (screen === "rules" && (module || !id)) return <RulesPage module={module} topic={rest} />;
  if (["learn", "strategy", "rules", "puzzle", "practice", "last-turn", "try"].includes(screen))
    return <NoSuchPage />;
  if (screen === "sets") return id ? <Editor key={id} id={id} section={rest} /> : <Sets />;
  if (screen === "challenges") return <Challenges id={id} />;
  if (screen === "gallery") return <Gallery />;
  return screen === "new" ? <Setup chosenSet={id} /> : <Home />;
}

/** Provides the session, stage, trial and set for the current address, to both the screen and its dialogs. */
function App() {
  const path = pathIn(route.value);
  const game = path[0] === "game" && isGameId(path[1]) ? path[1] : undefined;
  const token = (game && tokens.signal.value[game]) || undefined;
  // A notification may lead to a rematch, whose token comes with the list of games.
  useEffect(() => void (game && !token && ownGames().catch(() => {})), [game]);
  const source = trialAt(path);
  const trial = useMemo(() => source && new TrialRun(source), [source && route.value]);
  const replay = replayAt(path);
  const [newDeals, setNewDeals] = useState(0);
  const session = useMemo(() => {
    const link = trial?.link ?? replay ?? (game && transport.table(game, token));
    return link ? new SessionStore(link) : null;
  }, [trial, replay, game, token, newDeals]);
  const isReplaced = useIsReplaced(session);
  useLayoutEffect(() => {
    if (!isReplaced) return;
    closeDialog();
    setNewDeals(newDeals + 1);
  }, [isReplaced]);
  const stage = useMemo(() => session && new Stage(session), [session]);
  const description = computed(() => session?.state.value.layout?.description).value;
  const set = useMemo(() => (description ? describedSet(description) : null), [description]);
  useLayoutEffect(() => {
    if (set) rulesRequest.value = rulesOverTableAt(path);
  }, [route.value, set !== null]);
  if (isReplaced) return null;
  return (
    <SessionContext.Provider key={session} value={session}>
      <StageContext.Provider value={stage}>
        <TrialContext.Provider value={trial}>
          <SetContext.Provider value={set}>
            <Screen path={path} />
            <DialogHost />
            <Starting />
          </SetContext.Provider>
        </TrialContext.Provider>
      </StageContext.Provider>
    </SessionContext.Provider>
  );
}

const showWantedLanguage = () => switchTo(wantedLanguage.peek()).catch(explainMissingFile).catch(showError);

function start(): void {
  wantedLanguage.subscribe(showWantedLanguage);
  keepTitleUpToDate();
  dropDoubleTaps();
  keepSeatsInSync();
  keepSubscribed();
  if (!IS_SITE) keepLeaderboardsUpToDate();
  const root = document.getElementById("app") as HTMLElement;
  watchForTranslation(root);
  render(<App />, root);
}

showWantedLanguage().then(start);
