/** A guided first round, and a word on each module's additions when they first appear. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../parts/Icon";
import { figures } from "../parts/Rules";
import { useScene } from "../session/hooks";
import { can, type Scene } from "../session/scene";
import { prefer, preferences } from "../storage";
import { offersSide } from "../words/bonuses";

/** In the order in which they are told, each with when it applies. */
function lessons(scene: Scene): Record<string, boolean> {
  const { view, layout } = scene;
  const planning = view.phase === "planning";
  const shopping = can(scene, "buy", "recruit");
  return {
    start: view.phase === "setup",
    welcome: view.phase === "filling",
    draft: view.phase === "draft",
    place: planning && can(scene, "place"),
    serve: planning && !can(scene, "place"),
    shop: can(scene, "end") && shopping,
    end: can(scene, "end") && !shopping,
    sides: offersSide(scene.question?.bonus.options ?? []),
    evening: view.phase === "evening",
    reputation: planning && layout.reputation.length > 0,
    book: view.seats[scene.seat].guest_book.length > 0 && scene.turnAids !== null,
    schnapps: can(scene, "treat", "juggle", "encore"),
    raise: planning && Boolean(view.turn?.raises),
    pray: can(scene, "pray"),
    upgrade: can(scene, "upgrade"),
  };
}

function learn(lesson: string): void {
  preferences.update((old) => ({ ...old, learned: [...new Set([...(old.learned ?? []), lesson])] }));
}

export function Guide() {
  const scene = useScene();
  const { view } = scene;
  const { noGuide, learned = [] } = preferences.signal.value;
  const applies = lessons(scene);
  const due = Object.keys(applies).find((key) => applies[key] && !learned.includes(key));
  const lesson = noGuide || !scene.legal.length ? undefined : due;
  // Doing what a lesson says is as good as dismissing it.
  const told = useRef<string[]>([]);
  useEffect(() => {
    if (lesson) told.current.push(lesson);
  }, [lesson]);
  useEffect(() => () => told.current.splice(0).forEach(learn), [view.round, view.phase]);
  return lesson ? (
    <aside class="guide" data-lesson={lesson} aria-label={t("guide")}>
      <p aria-live="polite">
        <Icon name="candle" /> {t(`guide.${lesson}`, { ...figures(scene), ...scene.turnAids?.room })}
      </p>
      <div class="row">
        <button type="button" class="plain small" data-do="learned" onClick={() => learn(lesson)}>
          {t("guide.ok")}
        </button>
        <button
          type="button"
          class="plain small"
          data-do="no-guide"
          onClick={() => prefer({ noGuide: true })}
        >
          {t("guide.off")}
        </button>
      </div>
    </aside>
  ) : null;
}
