import { complain, sitDown } from "../api";
import { t } from "../i18n";
import type { Ticket, View } from "../types";
import { live, ofGame, page, review, token } from "./state";

let wanted = 0;

export async function reviewAt(moves: number): Promise<void> {
  const at = Math.max(0, Math.min(moves, page().length));
  wanted = at;
  const view = await ofGame<View>(`/positions/${at}`).catch(complain);
  if (view && wanted === at) review.value = { at, view };
}

/** The same deal, in a new game, from after so many moves. */
export const playFrom = (at: number) => ofGame<Ticket>("/again", { at }).then(sitDown, complain);

export function Stepper() {
  const at = review.value?.at ?? 0;
  const leave = () => {
    wanted = -1;
    review.value = null;
  };
  return (
    <>
      <div class="row stepper">
        <button
          type="button"
          class="plain square"
          aria-label={t("review.back")}
          onClick={() => reviewAt(wanted - 1)}
        >
          ‹
        </button>
        <input
          type="range"
          min={0}
          max={page().length}
          value={at}
          aria-label={t("review")}
          onInput={(event) => reviewAt(event.currentTarget.valueAsNumber)}
        />
        <button
          type="button"
          class="plain square"
          data-do="step"
          aria-label={t("review.on")}
          onClick={() => reviewAt(wanted + 1)}
        >
          ›
        </button>
      </div>
      <div class="row">
        <button type="button" class="main" data-do="leave-review" onClick={leave}>
          {t("review.leave")}
        </button>
        {(live().finished || (!page().online && token())) && (
          <button type="button" class="plain" onClick={() => playFrom(at)}>
            {t("review.play")}
          </button>
        )}
      </div>
    </>
  );
}
