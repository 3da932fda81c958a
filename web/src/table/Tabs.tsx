/**
 * The table's tabs on a phone. The tab follows the phase, and a dot marks one where something can be done.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { lazy } from "../parts/lazy";
import { type Spot, spotProps } from "../parts/spots";
import { shortSideways } from "../parts/window";
import { useScene, useSession } from "../session/hooks";
import { can, type Scene } from "../session/scene";
import { seenChat } from "../storage";
import { Chat } from "./Chat";
import { GameInfo } from "./GameInfo";
import { Log } from "./Log";
import { Rivals } from "./Rivals";
import { Belongings, Spending } from "./Spending";
import { Monastery, Rounds } from "./Tracks";
import { ShownTavern } from "./tavern/Tavern";

export const End = lazy<object>(async () => (await import("./ending/End")).End);

export const Findings = lazy<{ onJump?: () => void }>(
  async () => (await import("../coach/review/Findings")).Findings,
);

const TABS = ["tavern", "market", "tracks", "rivals"] as const;
type Tab = (typeof TABS)[number] | "review";

/** A flight to or from a spot on a hidden tab uses that tab's button instead. */
const SPOTS: Partial<Record<Tab, Spot[]>> = { market: ["market", "book"], tracks: ["tracks"] };

interface Props {
  over: boolean;
  leftAt: number | null;
}

function Content({ tab, setTab, over, leftAt }: Props & { tab: Tab; setTab: (tab: Tab) => void }) {
  const { live } = useScene();
  switch (tab) {
    case "tavern":
      return over ? <End /> : <ShownTavern />;
    case "review":
      return <Findings onJump={() => setTab("tavern")} />;
    case "market":
      return <Spending />;
    case "tracks":
      return (
        <>
          <Rounds />
          <Monastery />
          <GameInfo />
        </>
      );
    case "rivals":
      return (
        <>
          <Rivals />
          <Log leftAt={leftAt} />
          {live.online && <Chat />}
        </>
      );
  }
}

/**
 * Returns the tab for the current decision, or null for a question within a turn, which leaves the tab as
 * it is.
 */
function screenFor(scene: Scene): Tab | null {
  if (scene.question && scene.view.turn) return null;
  const onlySpendingIsLeft = can(scene, "end") && !can(scene, "place");
  return onlySpendingIsLeft || scene.turnAids?.pause || scene.stopped?.new_guests.length
    ? "market"
    : "tavern";
}

export function Tabs({ over, leftAt }: Props) {
  const [tab, setTab] = useState<Tab>("tavern");
  const scene = useScene();
  const { chat, players } = scene.live;
  const said = chat.findLast(({ seat }) => seat === null || !players[seat].mine)?.number ?? 0;
  const { id } = useSession().link;
  const read = seenChat.signal.value[id] ?? 0;
  useLayoutEffect(() => {
    if (tab === "rivals" && said > read) seenChat.update((all) => ({ ...all, [id]: said }));
  }, [tab, said]);
  const lit: Partial<Record<Tab, boolean>> = {
    tavern: can(scene, "place", "serve", "sing"),
    market: can(scene, "buy", "recruit", "nobles", "upgrade", "treat"),
    rivals: tab !== "rivals" && said > read,
  };
  const wantedTab = screenFor(scene);
  useLayoutEffect(() => {
    const typing = document.activeElement?.matches(".chat input");
    const reading = !scene.legal.length && !over && (tab === "rivals" || tab === "tracks");
    if (wantedTab && !typing && !reading && scene.mode !== "review") setTab(wantedTab);
  }, [scene.view.round, scene.seat, scene.legal.length > 0 && scene.view.phase, wantedTab, over]);
  const analysed = scene.mode === "review" && scene.live.finished;
  useLayoutEffect(
    () => setTab((old) => (analysed ? "review" : old === "review" ? "tavern" : old)),
    [analysed],
  );
  return (
    <>
      <nav class="tabs" aria-label={t("tabs")}>
        {[...(analysed ? (["review"] as const) : []), ...TABS].map((name) => (
          <button
            key={name}
            type="button"
            data-tab={name}
            {...spotProps(...(SPOTS[name] ?? []))}
            aria-pressed={tab === name}
            onClick={() => setTab(name)}
          >
            {t(over && name === "tavern" ? "tab.result" : `tab.${name}`)}
            {lit[name] && (
              <span class="dot" role="img" aria-label={t(name === "rivals" ? "tab.chat" : "tab.lit")} />
            )}
          </button>
        ))}
      </nav>
      <div class={`tab tab-${tab}`} key={tab}>
        <Content tab={tab} setTab={setTab} over={over} leftAt={leftAt} />
      </div>
      {tab === "market" && shortSideways.value && !over && (
        <div class="spending">
          <Belongings />
        </div>
      )}
    </>
  );
}
