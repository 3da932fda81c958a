/**
 * The buttons for a hint and for Play from here. Each asks first if it would keep the game out of the
 * records.
 */

import { t } from "../i18n";
import { ask } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { playFrom } from "../parts/navigation";
import { useMovesSoFar, useScene, useSession } from "../session/hooks";
import type { Scene } from "../session/scene";
import { useCoach } from "./coach";

const wouldCountForRecords = ({ live }: Scene) =>
  !live.finished && !live.hinted && !live.known_deal && live.scenario?.kind !== "lesson";

/** Runs `show`, after asking if this would be the hint that marks the game. */
export function askForHint(scene: Scene, show: () => void): void {
  if (wouldCountForRecords(scene))
    ask(t("hint"), [t(scene.live.goal ? "hint.no_stars" : "hint.marks")], [[t("hint.show"), show]]);
  else show();
}

export function HintButton() {
  const { asked } = useCoach();
  const scene = useScene();
  const { mode, legal, view } = scene;
  const { length } = useMovesSoFar();
  const inReview = mode === "review";
  const hasDecision = inReview ? view.to_move !== null : mode === "live" && legal.length > 0;
  const open = () => {
    asked.value = { at: length, inReview };
  };
  return <IconButton name="hint" disabled={!hasDecision} act={() => askForHint(scene, open)} />;
}

/** Opens a copy of the game at the reviewed position. Copying a running game gives its deal away. */
export function PlayFromHere() {
  const { link } = useSession();
  const scene = useScene();
  const counts =
    wouldCountForRecords(scene) || (scene.live.scenario?.kind === "daily" && !scene.live.finished);
  const open = () => playFrom(link, scene.length);
  const warning = t(scene.live.goal ? "review.no_stars" : "review.marks");
  const warn = () => ask(t("review.play"), [warning], [[t("review.play"), open]], true);
  return (
    <button type="button" class="plain small" data-do="play-from" onClick={counts ? warn : open}>
      {t("review.play")}
    </button>
  );
}
