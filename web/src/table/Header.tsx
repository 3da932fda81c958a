/** The table's header: the menu, the rounds, and what the player is being asked. */

import { Scenery } from "../art/Scenery";
import { Timeline } from "../coach/review/Timeline";
import { listed, t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { Piece } from "../parts/Piece";
import { showRules } from "../parts/rules";
import { Marker, useNames } from "../parts/Seat";
import { spotProps } from "../parts/spots";
import { narrow } from "../parts/window";
import type { Update } from "../protocol.gen";
import { useScene, useSelected } from "../session/hooks";
import { can, isDealing, isPast, type Scene } from "../session/scene";
import { Announcer, Chain } from "../stage/Chain";
import { prefer, preferences } from "../storage";
import { connectionText } from "../transport/connection";
import { type DescribedSet, useSet } from "../words/describedSet";
import { withCause } from "../words/events";
import { stockText } from "../words/stock";
import { LazyGoal } from "./challenge/LazyGoal";
import { Clock } from "./early/SeatStatus";
import { Stock } from "./Holdings";
import { Menu } from "./Menu";
import { Standings } from "./Rivals";
import { Rounds } from "./Tracks";
import { WatchMissed } from "./WatchMissed";

/** Returns the seat to move, and the seats that have yet to decide early. */
const awaited = ({ statuses, to_move }: Update) =>
  [...statuses.keys()].filter((seat) => seat === to_move || statuses[seat] === "deciding");

function prompt(set: DescribedSet, scene: Scene, names: string[]): string {
  const { mode, view, legal, question, seat } = scene;
  if (mode === "review")
    return t(view.to_move === null ? "end" : "prompt.review", { round: view.round, name: names[seat] });
  if (mode === "watching" && isDealing(view)) return t("prompt.evening_comes");
  if (mode === "watching") return t("prompt.turn_of", { name: names[view.to_move ?? seat] });
  if (scene.live.abandoned) return t("abandoned");
  if (view.to_move === null) return t("end");
  if (!legal.length)
    return t("prompt.waiting", { name: listed(awaited(scene.live).map((each) => names[each])) });
  if (!question && view.phase === "setup" && legal.length === 1) return t("prompt.only_start_card");
  if (!question) return t(`prompt.${can(scene, "end") ? "shopping" : view.phase}`);
  const { options } = question.bonus;
  const isNextRound = view.round > scene.live.view.round;
  if (options.length > 1 && question.cause.kind === "round")
    return t(isNextRound ? "early.next_bonus" : "prompt.evening");
  return withCause(set, t(`prompt.${options.length > 1 ? "choice" : options[0].kind}`), question.cause);
}

function Prompt() {
  const set = useSet();
  const scene = useScene();
  const names = useNames();
  const { view, seat } = scene;
  const asked = scene.legal.length > 0;
  const sharedScreen = scene.live.players.filter(({ mine }) => mine).length > 1;
  const whose = scene.mode === "watching" && isDealing(view) ? seat : view.to_move;
  return (
    <h1 class={`prompt ${asked ? "mine" : ""}`} aria-live="polite" aria-atomic="true">
      {whose !== null && <Marker seat={whose} />}
      <span>
        {sharedScreen && asked && `${names[seat]}: `}
        {prompt(set, scene, names)}
      </span>
      {asked && (
        <span class="unseen">
          {t("round", { n: view.round })}. {stockText(scene, seat)}.
        </span>
      )}
    </h1>
  );
}

export function Header({ over, leftAt }: { over: boolean; leftAt: number | null }) {
  const scene = useScene();
  const connected = useSelected(({ connected }) => connected);
  const { silent } = preferences.signal.value;
  return (
    <header class="head">
      <div class="tools">
        <IconButton name="menu" act={() => openDialog(t("menu"), () => <Menu />)} />
        <IconButton name="rules" act={() => showRules()} />
        {!narrow.value && (
          <IconButton name={silent ? "unmute" : "mute"} act={() => prefer({ silent: !silent })} />
        )}
      </div>
      {narrow.value ? (
        <>
          {!over && <Standings />}
          <span class="round" {...spotProps("moon")}>
            <Scenery name="outside/moon" />
            {scene.view.round || "–"}/{scene.view.rounds}
          </span>
          <Stock />
        </>
      ) : (
        scene.mode !== "review" && <Rounds />
      )}
      {narrow.value && !over && <LazyGoal />}
      <div class="heading">
        <Prompt />
        {scene.isEarly && (
          <Piece class="early-tag" topic="ruling-in_turn" tip={[t("early.tag"), t("early.about")]}>
            {t("early.tag")}
          </Piece>
        )}
        {narrow.value && !scene.isEarly && scene.live.to_move !== null && <Clock seat={scene.live.to_move} />}
        {!narrow.value && scene.mode === "review" && <Timeline />}
        {!narrow.value && !isPast(scene) && !over && <Chain />}
        <WatchMissed key={leftAt} leftAt={leftAt} />
        {!connected && (
          <p class="offline" role="alert">
            {connectionText("offline")}
          </p>
        )}
      </div>
      <Announcer />
    </header>
  );
}
