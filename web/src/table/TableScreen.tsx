/** Lays the whole table out, for a wide window or for a phone. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Coach, CoachContext } from "../coach/coach";
import { useIsSummaryShown } from "../coach/review/address";
import { lazy } from "../parts/lazy";
import { narrow, roomy } from "../parts/window";
import { useScene, useSelected } from "../session/hooks";
import { hasMoveInFlight } from "../session/outbox";
import { phaseKeyOf } from "../session/taps";
import { Flights } from "../stage/Flights";
import { useSkipping } from "../stage/skipping";
import { useAlerts } from "./alerts";
import { Chat } from "./Chat";
import { Controls } from "./Controls";
import { LazyGoal } from "./challenge/LazyGoal";
import { useAskBeforeLeaving } from "./early/LeavingDialog";
import { GameInfo } from "./GameInfo";
import { Header } from "./Header";
import { DeckTop, Stock } from "./Holdings";
import { CoachPane } from "./KeepSeat";
import { useKeyboard } from "./keyboard";
import { Log } from "./Log";
import { useLeftAt } from "./lastSeen";
import { Market } from "./Market";
import { Rivals } from "./Rivals";
import { End, Findings, Tabs } from "./Tabs";
import { Monastery } from "./Tracks";
import { Tray } from "./Tray";
import { ShownTavern } from "./tavern/Tavern";

const WideSummary = lazy<object>(async () => (await import("../coach/review/Summary")).WideSummary);

interface Props {
  /** Whether the ending is on screen. It is false in the review of a finished game. */
  over: boolean;
  /** How many moves had been played when the player last left, or null if they missed none. */
  leftAt: number | null;
}

function Middle({ over, leftAt }: Props) {
  const isSummaryShown = useIsSummaryShown();
  if (narrow.value) return <Tabs over={over} leftAt={leftAt} />;
  if (over) return <End />;
  if (isSummaryShown) return <WideSummary />;
  return (
    <>
      <Market />
      <ShownTavern />
    </>
  );
}

function Holdings() {
  return (
    <div class="holdings">
      <Stock />
      <DeckTop />
    </div>
  );
}

function Sidebar({ over, leftAt }: Props) {
  const { mode, live } = useScene();
  const analysed = mode === "review" && live.finished;
  return (
    <div class={`side ${live.online ? "online" : ""} ${analysed ? "analysed" : ""}`}>
      {!over && <LazyGoal />}
      <CoachPane />
      {!over && <Rivals />}
      {!over && (!analysed || roomy.value) && <Monastery />}
      {analysed ? <Findings /> : <Log leftAt={leftAt} />}
      {live.online && <Chat />}
      <GameInfo />
    </div>
  );
}

export function TableScreen() {
  const [coach] = useState(() => new Coach());
  return (
    <CoachContext.Provider value={coach}>
      <Table />
    </CoachContext.Provider>
  );
}

function Table() {
  useAlerts();
  useKeyboard();
  useAskBeforeLeaving();
  useSkipping();
  // In a large window, the root's font size scales the whole table.
  useLayoutEffect(() => {
    document.documentElement.classList.add("at-table");
    return () => document.documentElement.classList.remove("at-table");
  }, []);
  const { live, view, mode, seat, mine, version, isEarly } = useScene();
  const busy = useSelected(hasMoveInFlight);
  const tapsWait = useSelected((session) => phaseKeyOf(session) !== null);
  const leftAt = useLeftAt();
  // The ending's code is fetched during the last round, so that it is ready in time.
  const lastRound = view.round === view.rounds;
  useLayoutEffect(() => void (lastRound && import("./ending/End").catch(() => {})), [lastRound]);
  const over = live.finished && mode === "live";
  return (
    <main
      class={`table ${narrow.value ? "narrow" : "wide"} ${over ? "over" : ""}`}
      data-version={version}
      data-phase={view.phase}
      data-mode={mode}
      data-early={isEarly}
      data-busy={busy}
      data-taps-wait={tapsWait}
    >
      <Header over={over} leftAt={leftAt} />
      <Middle over={over} leftAt={leftAt} />
      {!over && (
        <>
          {!narrow.value && <div class={`counter seat-${seat} ${mine ? "" : "visited"}`} />}
          <Tray />
          <Controls />
          {!narrow.value && <Holdings />}
        </>
      )}
      {!narrow.value && <Sidebar over={over} leftAt={leftAt} />}
      <Flights />
    </main>
  );
}
