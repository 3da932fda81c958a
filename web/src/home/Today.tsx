import { useState } from "preact/hooks";
import { Portrait } from "../art/people";
import { language, t } from "../i18n";
import { useRequest } from "../parts/fetched";
import { isOpening } from "../parts/oneAtATime";
import { DailyResult } from "../progress/DailyResult";
import { dayOf, streak } from "../progress/days";
import { entries, keyOf } from "../progress/results";
import { playToday } from "../progress/starting";
import type { Summary } from "../protocol.gen";
import { firstTries } from "../storage";
import { transport } from "../transport";

function WayIn({ games, first }: { games: Summary[] | null; first?: string }) {
  const [wasTapped, setTapped] = useState(false);
  const result = entries().find(({ key }) => key === first);
  const running = games?.find(({ id }) => keyOf(id) === first);
  if (result) return <DailyResult entry={result} />;
  if (first && !games) return null;
  if (running)
    return (
      <a class="button plain" data-do="daily-continue" href={`#/game/${running.id}`}>
        {t("home.continue")}
      </a>
    );
  // The game cannot open before its par is known, which takes a browser some seconds.
  const waits = wasTapped && isOpening.value;
  const play = () => {
    setTapped(true);
    playToday();
  };
  return (
    <button type="button" class="plain" data-do="daily" aria-busy={waits} onClick={play}>
      {waits ? t("loading") : t(first ? "daily.again" : "daily.play")}
    </button>
  );
}

/** The list of games is renewed every few seconds, and the date with it. */
export function Today({ games }: { games: Summary[] | null }) {
  const now = new Date();
  const day = dayOf(now);
  const { found: terms, failure } = useRequest(() => transport.dailyTerms(day), day);
  const first = firstTries.signal.value[day]?.key;
  const days = streak(entries(), day);
  return (
    <section class="panel today">
      <h2>{t("daily")}</h2>
      <div class="option">
        <Portrait who={terms?.rival ?? "server"} />
        <p>
          <b>{now.toLocaleDateString(language.value, { weekday: "long", day: "numeric", month: "long" })}</b>
          {days > 0 && <b class="streak"> · {t("daily.streak", { n: days })}</b>}
          <br />
          {terms
            ? t("daily.terms", { ...terms, rival: t(`bot.${terms.rival}`) })
            : !failure && t("daily.working")}
        </p>
      </div>
      <p class="quiet">{t("daily.about")}</p>
      <div class="row">
        <WayIn games={games} first={first} />
        {terms && !first && !entries().some(({ module }) => module >= terms.module) && (
          <a href={`#/learn/${terms.module}`}>{t("daily.learn", { module: terms.module })}</a>
        )}
      </div>
    </section>
  );
}
