/** A guided first round, and a word on each module's additions when they first appear. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { prefer, preferences } from "../kept";
import { Icon } from "../parts/Icon";
import { figures } from "../parts/Rules";
import { set } from "../words";
import { can, legalLike, scene, shownSeat } from "./state";

/** In the order in which they are told, each with when it applies. */
function lessons(): Record<string, boolean> {
  const { view, aids } = scene();
  const seat = view.seats[shownSeat()];
  const planning = view.phase === "planning";
  const shopping = legalLike("buy").length + legalLike("recruit").length > 0;
  return {
    start: view.phase === "setup",
    welcome: view.phase === "filling",
    draft: view.phase === "draft",
    place: planning && legalLike("place").length > 0,
    serve: planning && !legalLike("place").length,
    shop: can("end") && shopping,
    end: can("end") && !shopping,
    sides: Boolean(view.question?.bonus.includes("side ")),
    evening: view.phase === "evening",
    reputation: planning && view.module > 2,
    book: view.module > 4 && Boolean(aids.forecast),
    schnapps: seat.schnapps > 0 && legalLike("treat").length > 0,
    raise: planning && Boolean(view.turn?.raises),
    pray: can("pray"),
    upgrade: legalLike("upgrade").length > 0,
  };
}

function learn(lesson: string): void {
  preferences.update((old) => ({ ...old, learned: [...new Set([...(old.learned ?? []), lesson])] }));
}

export function Guide() {
  const { noGuide, learned = [] } = preferences.signal.value;
  const applies = lessons();
  const lesson =
    noGuide || !scene().legal.length
      ? undefined
      : Object.keys(applies).find((key) => applies[key] && !learned.includes(key));
  // Doing what a lesson says is as good as dismissing it.
  const stage = `${scene().view.round} ${scene().view.phase}`;
  useEffect(() => {
    if (lesson) told.add(lesson);
  }, [lesson]);
  useEffect(
    () => () => {
      for (const past of told) learn(past);
      told.clear();
    },
    [stage],
  );
  return lesson ? (
    <aside class="guide" data-lesson={lesson} aria-label={t("guide")}>
      <p aria-live="polite">
        <Icon name="candle" />{" "}
        {t(`guide.${lesson}`, figures(set(), scene().view.module, scene().view.seats[shownSeat()].upgraded))}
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

const told = new Set<string>();
