/** Stepping through the game so far. */

import { t } from "../i18n";
import { playFrom } from "../parts/navigation";
import { useScene, useSelected, useSession } from "../session/hooks";

export function Stepper() {
  const session = useSession();
  const { page, length } = useScene();
  const wanted = useSelected(({ mode }) => (mode.kind === "review" ? mode.wanted : 0));
  const goTo = (at: number) => session.dispatch({ type: "review", at });
  return (
    <>
      <div class="row stepper">
        <button
          type="button"
          class="plain square"
          aria-label={t("review.back")}
          onClick={() => goTo(wanted - 1)}
        >
          ‹
        </button>
        <input
          type="range"
          min={0}
          max={page.length}
          value={wanted}
          aria-label={t("review")}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <button
          type="button"
          class="plain square"
          data-do="step"
          aria-label={t("review.on")}
          onClick={() => goTo(wanted + 1)}
        >
          ›
        </button>
      </div>
      <div class="row">
        <button
          type="button"
          class="main"
          data-do="leave-review"
          onClick={() => session.dispatch({ type: "go_live" })}
        >
          {t("review.leave")}
        </button>
        {page.record_open && (
          <button
            type="button"
            class="plain"
            data-do="play-from"
            onClick={() => playFrom(session.link, length)}
          >
            {t("review.play")}
          </button>
        )}
      </div>
    </>
  );
}
