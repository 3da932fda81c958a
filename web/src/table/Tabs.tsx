/** The table on a phone. The tab follows the phase, and a dot marks one where something can be done. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Guide } from "../coach/Guide";
import { t } from "../i18n";
import { lazy } from "../parts/lazy";
import { useScene, useSession } from "../session/hooks";
import { can } from "../session/scene";
import { seenChat } from "../storage";
import { Chat } from "./Chat";
import { GuestBook } from "./GuestBook";
import { DeckTop } from "./Holdings";
import { Log } from "./Log";
import { Market } from "./Market";
import { Rivals } from "./Rivals";
import { OwnTavern } from "./Tavern";
import { Terms } from "./Terms";
import { Monastery, Reputation, Rounds } from "./Tracks";

export const End = lazy<object>(async () => (await import("./End")).End);

const TABS = ["tavern", "market", "tracks", "rivals"] as const;
type Tab = (typeof TABS)[number];

interface Props {
  over: boolean;
  leftAt: number | null;
}

function Content({ tab, over, leftAt }: Props & { tab: Tab }) {
  const { seat, page } = useScene();
  switch (tab) {
    case "tavern":
      if (over) return <End />;
      return (
        <>
          <OwnTavern />
          <DeckTop />
        </>
      );
    case "market":
      return (
        <>
          <Market />
          <DeckTop />
        </>
      );
    case "tracks":
      return (
        <>
          <Rounds />
          <Monastery />
          <Reputation seat={seat} />
          <GuestBook seat={seat} playable={false} />
          <Terms />
        </>
      );
    case "rivals":
      return (
        <>
          <Rivals />
          <Log leftAt={leftAt} />
          {page.online && <Chat />}
        </>
      );
  }
}

export function Tabs({ over, leftAt }: Props) {
  const [tab, setTab] = useState<Tab>("tavern");
  const scene = useScene();
  const { chat, sitters, host } = scene.page;
  const said = chat.findLast(({ seat }) => !(seat === null ? host : sitters[seat].mine))?.number ?? 0;
  const { id } = useSession().link;
  const read = seenChat.signal.value[id] ?? 0;
  useLayoutEffect(() => {
    if (tab === "rivals" && said > read) seenChat.update((all) => ({ ...all, [id]: said }));
  }, [tab, said]);
  const lit: Partial<Record<Tab, boolean>> = {
    tavern: can(scene, "place", "serve", "upgrade", "treat", "juggle", "encore"),
    market: can(scene, "buy", "recruit", "nobles"),
    rivals: tab !== "rivals" && said > read,
  };
  const shopping = can(scene, "end") && !can(scene, "place") && (lit.market || !lit.tavern);
  const decision = scene.legal.length > 0 && scene.view.phase;
  useLayoutEffect(() => {
    const typing = document.activeElement?.matches(".chat input");
    if (!typing) setTab(shopping ? "market" : "tavern");
  }, [scene.view.round, scene.seat, decision, shopping, over]);
  return (
    <>
      <nav class="tabs" aria-label={t("tabs")}>
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            data-tab={name}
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
      <div class="tab" key={tab}>
        <Guide />
        <Content tab={tab} over={over} leftAt={leftAt} />
      </div>
    </>
  );
}
