/** The one lesson of a seat's game, with the mistakes that show it. */

import { t, translate } from "../../i18n";
import { useNames } from "../../parts/Seat";
import type { Analysis } from "../../protocol.gen";
import { useInScene, useSession } from "../../session/hooks";
import { prefer, preferences } from "../../storage";
import type { Jump } from "./address";
import { sentencesOf } from "./analysis";

interface Props {
  analysis: Analysis;
  seat: number;
  /** Whether the heading says whose lesson it is. */
  named: boolean;
  jump: Jump;
}

export function Lesson({ analysis, seat, named, jump }: Props) {
  const { id } = useSession().link;
  const name = useNames()[seat];
  const length = useInScene(({ length }) => length);
  const lesson = analysis.lessons.find((each) => each.seat === seat);
  // A start card's mistake has no cause, so it is shown alone.
  const own = analysis.mistakes.filter((mistake) => mistake.seat === seat);
  const moments = lesson ? own.filter(({ at }) => lesson.moments.includes(at)) : own.slice(0, 1);
  const isReminded = lesson !== undefined && preferences.signal.value.reminder === lesson.cause;
  return (
    <section class="lesson">
      <h3>{named ? t("lesson.of", { name }) : t("lesson")}</h3>
      {lesson && <p class="moral">{translate(lesson.text)}</p>}
      {!moments.length && <p>{t("lesson.none")}</p>}
      {moments
        .toSorted((one, other) => one.at - other.at)
        .map(({ at, round, reason }) => (
          <div key={at} class="moment">
            <p>
              <b>
                {t("round", { n: round })}. {sentencesOf(reason)[0]}
              </b>{" "}
              {sentencesOf(reason).slice(1).join(" ")}
            </p>
            <div class="row">
              <button
                type="button"
                class="plain small"
                data-do="show-moment"
                aria-pressed={at === length}
                onClick={() => jump(at)}
              >
                {t("lesson.show")}
              </button>
              {id && (
                <a class="button plain small" data-do="retry-moment" href={`#/try/${id}/${at}`}>
                  {t("analysis.retry")}
                </a>
              )}
            </div>
          </div>
        ))}
      {lesson && !named && (
        <label class="option">
          <input
            type="checkbox"
            name="remind"
            checked={isReminded}
            onChange={() => prefer({ reminder: isReminded ? undefined : lesson.cause })}
          />
          {t("lesson.remind")}
        </label>
      )}
    </section>
  );
}
