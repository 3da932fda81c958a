import { Guide } from "../coach/Guide";
import { t } from "../i18n";
import { narrow } from "../parts/narrow";
import { useScene, useSelected } from "../session/hooks";
import { isActing } from "../session/outbox";
import { stretchOf } from "../session/taps";
import { useAlerts } from "./alerts";
import { Chat } from "./Chat";
import { Controls } from "./Controls";
import { Head } from "./Head";
import { useKeyboard } from "./keyboard";
import { Log } from "./Log";
import { useLeftAt } from "./lastSeen";
import { Market } from "./Market";
import { Rivals } from "./Rivals";
import { End, Tabs } from "./Tabs";
import { OwnTavern } from "./Tavern";
import { Terms } from "./Terms";
import { Monastery } from "./Tracks";
import { Tray } from "./Tray";

function Middle({ over, leftAt }: { over: boolean; leftAt: number | null }) {
  if (narrow.value) return <Tabs over={over} leftAt={leftAt} />;
  if (over) return <End />;
  return (
    <>
      <Market />
      <OwnTavern />
    </>
  );
}

export function TableScreen() {
  useAlerts();
  useKeyboard();
  const { live, page, view, mode } = useScene();
  const busy = useSelected(isActing);
  const tapsWait = useSelected((session) => stretchOf(session) !== null);
  const connected = useSelected(({ connected }) => connected);
  const leftAt = useLeftAt();
  const over = live.finished && mode !== "review";
  return (
    <main
      class={`table ${narrow.value ? "narrow" : "wide"}`}
      data-version={live.version}
      data-phase={view.phase}
      data-busy={busy}
      data-taps-wait={tapsWait}
    >
      <Head />
      {!connected && (
        <p class="offline" role="alert">
          {t("offline")}
        </p>
      )}
      <Middle over={over} leftAt={leftAt} />
      {!over && (
        <>
          <Tray />
          <Controls />
        </>
      )}
      {!narrow.value && (
        <div class="side">
          <Guide />
          <Rivals />
          <Monastery />
          <Log leftAt={leftAt} />
          {page.online && <Chat />}
          <Terms />
        </div>
      )}
    </main>
  );
}
