/** The top of the table: the menu, the rounds, and what is being asked. */

import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { Icon, IconButton } from "../parts/Icon";
import { narrow } from "../parts/narrow";
import { showRules } from "../parts/Rules";
import { Marker, useNames } from "../parts/Seat";
import { useScene } from "../session/hooks";
import { can, type Scene } from "../session/scene";
import { Banner } from "../stage/Banner";
import { withCause } from "../words/events";
import { stockText } from "../words/stock";
import { Stock } from "./Holdings";
import { Menu } from "./Menu";
import { Rounds } from "./Tracks";

function prompt(scene: Scene, names: string[]): string {
  const { mode, view, legal, question } = scene;
  if (mode === "review") return t("prompt.review", { at: scene.length, moves: scene.page.length });
  if (mode === "planning_ahead") return t("prompt.planning_ahead");
  if (view.to_move === null) return t("end");
  if (!legal.length) return t("prompt.waiting", { name: names[view.to_move] });
  if (!question) return t(`prompt.${can(scene, "end") ? "shopping" : view.phase}`);
  const { options } = question.bonus;
  if (options.length > 1 && question.cause.kind === "round") return t("prompt.evening");
  return withCause(t(`prompt.${options.length > 1 ? "choice" : options[0].kind}`), question.cause);
}

export function Head() {
  const scene = useScene();
  const names = useNames();
  const { view, seat } = scene;
  const asked = scene.legal.length > 0;
  const sharedScreen = scene.page.sitters.filter(({ mine }) => mine).length > 1;
  return (
    <header class="head">
      <IconButton name="menu" act={() => openDialog(t("menu"), () => <Menu />)} />
      <IconButton name="rules" act={() => showRules(scene)} />
      {narrow.value ? (
        <span class="round">
          <Icon name="moon" />
          {view.round}/{view.rounds}
        </span>
      ) : (
        <Rounds />
      )}
      <h1 class={`prompt ${asked ? "mine" : ""}`} aria-live="polite" aria-atomic="true">
        {view.to_move !== null && <Marker seat={view.to_move} />}
        <span>
          {sharedScreen && asked && `${names[seat]}: `}
          {prompt(scene, names)}
        </span>
        {asked && (
          <span class="unseen">
            {t("round", { n: view.round })}. {stockText(scene, seat)}.
          </span>
        )}
      </h1>
      {narrow.value && <Stock />}
      <Banner />
    </header>
  );
}
