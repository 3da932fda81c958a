/** What the review opens on: the story of the game, and one lesson. */

import { t, translate } from "../../i18n";
import { Loading, useRequest } from "../../parts/requests";
import { useNames } from "../../parts/Seat";
import type { Analysis, Passage } from "../../protocol.gen";
import { useInScene, useSession } from "../../session/hooks";
import { useCoach } from "../coach";
import { type Jump, useJump } from "./address";
import { analysisOf } from "./analysis";
import { Lesson } from "./Lesson";

function Story({ passages, jump }: { passages: Passage[]; jump: Jump }) {
  const names = useNames();
  return (
    <section class="story">
      <h3>{t("story")}</h3>
      {passages.map(({ kind, seat, at, text: { key, values } }) => (
        <button key={`${kind} ${at}`} type="button" class={`seat-${seat}`} onClick={() => jump(at)}>
          {translate({ key, values: { ...values, name: names[seat] } })}
        </button>
      ))}
    </section>
  );
}

export function Summary({ analysis, jump }: { analysis: Analysis; jump: Jump }) {
  const { id } = useSession().link;
  const mine = useInScene(({ live }) => live.players.map((player) => player.mine));
  const own = analysis.seats.filter((seat) => mine[seat]);
  const taught = own.length ? own : analysis.seats;
  // Puzzles are made from a stored table.
  const puzzles = analysis.puzzles.filter(({ seat }) => id && taught.includes(seat));
  const story = analysis.story.filter(({ kind, seat }) => kind !== "best_turn" || taught.includes(seat));
  return (
    <div class="summary">
      {story.length > 0 && <Story passages={story} jump={jump} />}
      <div class="lessons">
        {taught.map((seat) => (
          <Lesson
            key={seat}
            analysis={analysis}
            seat={seat}
            named={taught.length > 1 || !mine[seat]}
            jump={jump}
          />
        ))}
      </div>
      <div>
        {puzzles.map(({ at }) => (
          <a key={at} class="button plain small" data-do="own-puzzle" href={`#/last-turn/${id}/${at}`}>
            {t("analysis.puzzle")}
          </a>
        ))}
      </div>
    </div>
  );
}

/** Shows the summary in the tavern's place, in a wide window. */
export function WideSummary() {
  const session = useSession();
  const { analysis, summaryAt } = useCoach();
  const jump = useJump();
  const request = useRequest(() => analysisOf(session));
  const found = request.found ?? analysis.value;
  const close = () => {
    summaryAt.value = null;
  };
  return (
    <section class="pane wide-summary" aria-label={t("summary")}>
      <button type="button" class="plain small" data-do="close-summary" onClick={close}>
        {t("summary.close")}
      </button>
      {found ? (
        <Summary analysis={found} jump={jump} />
      ) : (
        <Loading request={request} text={t("analysis.thinking")} />
      )}
    </section>
  );
}
