import "@fontsource/signika/400.css";
import "@fontsource/signika/600.css";
import "@fontsource/grenze/600.css";
import "./styles/base.css";
import "./styles/pieces.css";
import "./styles/table.css";
import "./styles/beside.css";
import "./styles/wide.css";
import "./styles/narrow.css";
import "./styles/pages.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { notice } from "./api";
import { Game } from "./game/Game";
import { Home } from "./home/Home";
import { Join, TakeSeat } from "./home/Join";
import { Setup } from "./home/Setup";
import { closeDialog, DialogHost } from "./parts/Dialog";
import { lazy } from "./parts/lazy";
import { Tip } from "./parts/Piece";
import { kit } from "./words";

const Sets = lazy(async () => (await import("./editor/Sets")).Sets);
const Editor = lazy(async () => (await import("./editor/Editor")).Editor);

// Secrets in links stay behind the #, which a browser never sends.
const route = signal(location.hash);
addEventListener("hashchange", () => {
  closeDialog();
  notice.value = null;
  route.value = location.hash;
  if (!/^#\/(game|sets)\//.test(location.hash)) kit.value = null;
});

function Screen() {
  const [, screen, id, secret] = route.value.split("/");
  if (screen === "game" && id) return <Game key={id} id={id} />;
  if (screen === "join" && secret) return <Join id={id} invite={secret} />;
  if (screen === "seat" && secret) return <TakeSeat id={id} token={secret} />;
  if (screen === "sets") return id ? <Editor key={id} id={id} section={secret} /> : <Sets />;
  return screen === "new" ? <Setup chosenSet={id} /> : <Home />;
}

render(
  <>
    <Screen />
    <DialogHost />
    <Tip />
  </>,
  document.getElementById("app") as HTMLElement,
);
