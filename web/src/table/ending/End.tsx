/** The screen after a game: the winner, the scores, and what to play next. */

import { useOwnClub } from "../../club/ofGame";
import { openReview } from "../../coach/review/address";
import { listed, t } from "../../i18n";
import { Chart } from "../../parts/Chart";
import { Icon } from "../../parts/Icon";
import { lazy } from "../../parts/lazy";
import { downloadGame, playFrom } from "../../parts/navigation";
import { useFetched } from "../../parts/requests";
import { useNames } from "../../parts/Seat";
import { EarnedMedal } from "../../progress/medals";
import { isOnThePath, nextStep } from "../../progress/path";
import { allResults } from "../../progress/results";
import { startStep, stepText } from "../../progress/starting";
import { useScene, useSession } from "../../session/hooks";
import { showSharing } from "../links/showSharing";
import { FinalTaverns } from "./FinalTaverns";
import { OwnResult, useOwnResult } from "./OwnResult";
import { Rematch } from "./Rematch";
import { Scores, useCounting } from "./Scores";

const SideBySide = lazy<object>(async () => (await import("../links/SideBySide")).SideBySide);
const Outcome = lazy(async () => (await import("../challenge/Outcome")).Outcome);

function Winner() {
  const { view, live } = useScene();
  const names = useNames();
  if (!view.winners.length)
    return (
      <>
        <h2>{t(live.abandoned ? "abandoned" : "resigned.all")}</h2>
        {live.abandoned && <p>{t("abandoned.about")}</p>}
      </>
    );
  const winners = listed(view.winners.map((seat) => names[seat]));
  const tied = live.tie.map(({ seat, kept }) => `${names[seat]} ${kept}`);
  return (
    <>
      <h2 class="winner">
        <Icon name="winner" /> {t("end.winner", { n: view.winners.length, names: winners })}
      </h2>
      {tied.length > 0 && <p>{t("end.tie", { kept: listed(tied) })}</p>}
    </>
  );
}

function WhatNext({ suggests }: { suggests: boolean }) {
  const session = useSession();
  const { link } = session;
  const { live } = useScene();
  const club = useOwnClub();
  const step = suggests && !live.online ? nextStep(allResults()) : null;
  return (
    <div class="row">
      {step && (
        <button type="button" class="main" data-do="next-step" onClick={() => startStep(step)}>
          {t("end.next", { step: stepText(step) })}
        </button>
      )}
      {!step && !live.goal && <Rematch />}
      <button
        type="button"
        class={link.replayCode ? "main" : "plain"}
        data-do="review"
        onClick={() => openReview(session)}
      >
        <Icon name="hint" /> {t(link.replayCode ? "review" : "end.analyse")}
      </button>
      <button type="button" class="plain" data-do="share" onClick={showSharing}>
        {t("share")}
      </button>
      {live.member && !live.online && !live.goal && (
        <button type="button" class="plain" data-do="same-deal" onClick={() => playFrom(link, 0)}>
          {t("end.same_deal")}
        </button>
      )}
      {club ? (
        <a class="button plain" data-do="club" href={`#/club/${club}`}>
          {t("club.back")}
        </a>
      ) : (
        <a class="button plain" data-do="new-game" href="#/new">
          {t("end.new_game")}
        </a>
      )}
      <button type="button" class="plain" data-do="download" onClick={() => downloadGame(link)}>
        {t("download")}
      </button>
    </div>
  );
}

export function End() {
  const { link } = useSession();
  const { layout, view, live } = useScene();
  const parts = layout.score_parts.length;
  const lastScored = live.abandoned ? view.round - 1 : view.rounds;
  const scores = useFetched(() => link.fullLog()).found?.scores ?? [];
  const own = useOwnResult();
  // After the parts, one more step names the winner.
  const [counted, finish] = useCounting(parts + 1, live.abandoned);
  const decided = counted > parts;
  return (
    <section class="end" aria-label={t("end")} onPointerUp={finish}>
      <div class="verdict" aria-live="polite">
        {decided ? <Winner /> : <h2>{t("end.counting")}</h2>}
      </div>
      <Scores counted={counted} decided={decided} />
      {decided && live.scenario?.kind === "score_to_beat" && !live.abandoned && <SideBySide />}
      {decided && live.scenario?.kind === "challenge" && <Outcome challenge={live.scenario} />}
      {decided && own?.medals && <EarnedMedal medals={own.medals} score={own.score} />}
      <WhatNext suggests={own !== undefined && isOnThePath(own)} />
      {decided && own && <OwnResult entry={own} />}
      <FinalTaverns decided={decided} />
      {decided && scores.length > 1 && (
        <Chart
          title={t("end.by_round")}
          xLabel={t("track.rounds")}
          xs={scores.map((_, index) => lastScored - scores.length + index + 1)}
          rows={scores}
        />
      )}
    </section>
  );
}
