/** The buttons beside the tray: undo, hint, and the main button, which serves or ends the turn. */

import { Portrait } from "../art/people";
import { HintButton, PlayFromHere } from "../coach/Buttons";
import { useIsAdvisedNext } from "../coach/coach";
import { leaveReview } from "../coach/review/address";
import { useTrial } from "../coach/trial/trial";
import { t } from "../i18n";
import { askAboutMove } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { narrow } from "../parts/window";
import type { Move, TurnAids } from "../protocol.gen";
import type { Version } from "../session/acting";
import { useScene, useSelected, useSession } from "../session/hooks";
import { hasMoveInFlight } from "../session/outbox";
import { can, type Scene, withVerb } from "../session/scene";
import type { SessionStore } from "../session/store";
import { type Stage, useStage } from "../stage/stage";
import { type DescribedSet, useSet } from "../words/describedSet";
import { wasteLines } from "../words/waste";
import { undo } from "./undo";

/** When only these moves are left, End turn is highlighted. */
const OPTIONAL: Move["verb"][] = ["end", "pray", "treat"];

interface MainAction {
  id: string;
  label: string;
  run: () => void;
  primary: boolean;
}

/**
 * Ends the turn. It asks first only if something could still be saved, since the warning is on screen
 * anyway.
 */
function endTurn(
  set: DescribedSet,
  session: SessionStore,
  end: Move,
  { waste, better_order }: TurnAids,
  version: Version,
): void {
  const finish = () => session.act({ kind: "steps", moves: [end.text] }, version);
  const remedy: [string, () => void] = better_order
    ? [t("warn.reorder"), () => session.act({ kind: "steps", ...better_order }, version)]
    : [t("warn.stay"), () => {}];
  if (waste.avoidable || better_order)
    askAboutMove(t("warn.title"), wasteLines(set, waste), [remedy, [t("warn.end"), finish]]);
  else finish();
}

function mainAction(
  set: DescribedSet,
  session: SessionStore,
  stage: Stage,
  scene: Scene,
  inTrial: boolean,
  isEndAdvised: boolean,
): MainAction | null {
  const { turnAids, legal } = scene;
  if (scene.mode === "watching" || stage.playback.awaitsBotTurn)
    return { id: "skip", label: t("stage.skip"), run: () => stage.skip(), primary: false };
  // A linked position has no game to go back to.
  if (session.link.replayCode && !scene.live.finished) return null;
  if (scene.mode === "review")
    return { id: "leave-review", label: t("review.leave"), run: () => leaveReview(session), primary: false };
  if (turnAids?.serve_all.length) {
    const run = () => session.dispatch({ type: "serve_all" });
    const primary = scene.view.phase === "planning" ? !can(scene, "place") : !turnAids.pause;
    return { id: "serve", label: t(turnAids.pause ? "serve.anyway" : "serve.all"), run, primary };
  }
  const [end] = withVerb(legal, "end");
  if (!end || !turnAids) return null;
  const primary = legal.every(({ verb }) => OPTIONAL.includes(verb));
  // In a trial nothing is lost, and a warning would be a hint.
  if (inTrial) return { id: "end", label: t("trial.check"), run: () => session.play(end), primary };
  // The coach has weighed what would be lost, so a warning would contradict its advice.
  if (isEndAdvised) return { id: "end", label: t("do.end"), run: () => session.play(end), primary: true };
  return {
    id: "end",
    label: t("do.end"),
    run: () => endTurn(set, session, end, turnAids, scene.version),
    primary: primary && !turnAids.waste.points_left,
  };
}

export function Controls() {
  const set = useSet();
  const session = useSession();
  const scene = useScene();
  const trial = useTrial();
  const isEndAdvised = useIsAdvisedNext("end");
  const main = mainAction(set, session, useStage(), scene, trial !== null, isEndAdvised);
  const suggesting = useSelected(({ suggesting }) => suggesting);
  const busy = useSelected(hasMoveInFlight);
  const live = scene.mode === "live";
  const [ready] = withVerb(scene.legal, "ready");
  // A portrait fills the main button's place, so that a late tap there cannot land on an answer.
  const keepsItsPlace = !main && !narrow.value && scene.view.phase !== "draft" && scene.mode !== "review";
  return (
    <div class="controls">
      <IconButton name="undo" disabled={scene.undoSeat === null} act={() => undo(session)} />
      {!trial && (scene.live.hints || scene.live.finished) && <HintButton />}
      {scene.mode === "review" && scene.live.record_open && <PlayFromHere />}
      {live && ready && (
        <button
          type="button"
          class="plain small"
          data-do="ready"
          disabled={suggesting}
          aria-disabled={busy}
          onClick={() => session.play(ready)}
        >
          {t("serve.one_by_one")}
        </button>
      )}
      {keepsItsPlace && <Portrait who="server" />}
      {main && (
        <button
          type="button"
          class={main.primary ? "main" : "plain"}
          data-do={main.id}
          disabled={suggesting}
          aria-disabled={busy}
          onClick={main.run}
        >
          {main.label}
        </button>
      )}
    </div>
  );
}
