import "@fontsource/signika/400.css";
import "@fontsource/signika/600.css";
import "@fontsource/grenze/600.css";
import "./styles/base.css";
import "./styles/pieces.css";
import "./styles/cards.css";
import "./styles/tavern.css";
import "./styles/furniture.css";
import "./styles/tracks.css";
import "./styles/table.css";
import "./styles/tray.css";
import "./styles/beside.css";
import "./styles/ending.css";
import "./styles/stage.css";
import "./styles/wide.css";
import "./styles/narrow.css";
import "./styles/sideways.css";
import "./styles/pages.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { useMemo } from "preact/hooks";
import { Home } from "./home/Home";
import { BrokenLink, Join, TakeSeat } from "./home/Join";
import { Setup } from "./home/Setup";
import { closeDialog, DialogHost } from "./parts/Dialog";
import { dropDoubleTaps } from "./parts/doubleTaps";
import { lazy } from "./parts/lazy";
import { notice } from "./parts/notice";
import { Tip } from "./parts/Piece";
import { SessionContext } from "./session/hooks";
import { SessionStore } from "./session/store";
import { Stage, StageContext } from "./stage/stage";
import { tokens } from "./storage";
import { Game } from "./table/Game";
import { transport } from "./transport";
import { activeSet } from "./words/activeSet";

const Sets = lazy(async () => (await import("./editor/Sets")).Sets);
const Editor = lazy(async () => (await import("./editor/Editor")).Editor);
const Gallery = lazy(async () => (await import("./gallery/Gallery")).Gallery);

// Secrets in links stay behind the #, which a browser never sends.
const route = signal(location.hash);
addEventListener("hashchange", () => {
  closeDialog();
  notice.value = null;
  route.value = location.hash;
  if (!/^#\/(game|sets)\//.test(location.hash)) activeSet.value = null;
});

function Screen({ screen, id, rest }: { screen?: string; id?: string; rest?: string }) {
  if (screen === "game" && id) return <Game />;
  if (screen === "join" && id && rest) return <Join key={route.value} id={id} invite={rest} />;
  if (screen === "seat" && id && rest) return <TakeSeat key={route.value} id={id} token={rest} />;
  if (screen === "game" || screen === "join" || screen === "seat") return <BrokenLink />;
  if (screen === "sets") return id ? <Editor key={id} id={id} section={rest} /> : <Sets />;
  if (screen === "gallery") return <Gallery />;
  return screen === "new" ? <Setup chosenSet={id} /> : <Home />;
}

/** A game's dialogs are drawn in its session too. */
function App() {
  const [, screen, id, rest] = route.value.split("/");
  const game = screen === "game" ? id : undefined;
  const token = (game && tokens.signal.value[game]) || undefined;
  const session = useMemo(
    () => (game ? new SessionStore(transport.table(game, token)) : null),
    [game, token],
  );
  const stage = useMemo(() => session && new Stage(session), [session]);
  return (
    <SessionContext.Provider key={session} value={session}>
      <StageContext.Provider value={stage}>
        <Screen screen={screen} id={id} rest={rest} />
        <DialogHost />
        <Tip />
      </StageContext.Provider>
    </SessionContext.Provider>
  );
}

dropDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
