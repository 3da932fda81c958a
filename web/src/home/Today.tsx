import { useState } from "preact/hooks";
import { Portrait } from "../art/people";
import { language, t } from "../i18n";
import { isOpening } from "../parts/oneAtATime";
import { TwistCard } from "../parts/Twist";
import { DailyResult } from "../progress/DailyResult";
import { dailyTerms } from "../progress/dailyTerms";
import { dayOf, streak } from "../progress/days";
import { MedalScores } from "../progress/medals";
import { allResults, keyOf } from "../progress/results";
import { playToday } from "../progress/starting";
import { DAILY_RIVAL, type Summary } from "../protocol.gen";
import { firstTries } from "../storage";

function DailyButton({ games, first }: { games: Summary[] | null; first?: string }) {
  const [wasTapped, setTapped] = useState(false);
  const result = allResults().find(({ key }) => key === first);
  const running = games?.find(({ id }) => keyOf(id) === first);
  if (result) return <DailyResult entry={result} />;
  if (first && !games) return null;
  if (running)
    return (
      <a class="button plain" data-do="daily-continue" href={`#/game/${running.id}`}>
        {t("home.continue")}
      </a>
    );
  // The game cannot open before Python has started, which takes the site some seconds.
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

/**
 * The panel for the daily game. It is redrawn with the list of games every few seconds, so the date stays
 * right.
 */
export function Today({ games }: { games: Summary[] | null }) {
  const now = new Date();
  const day = dayOf(now);
  const { module, twist, medals } = dailyTerms(day);
  const first = firstTries.signal.value[day]?.key;
  const days = streak(allResults(), day);
  return (
    <section class="panel today">
      <h2>{t("daily")}</h2>
      <div class="option">
        <Portrait who={DAILY_RIVAL} />
        <p>
          <b>{now.toLocaleDateString(language.value, { weekday: "long", day: "numeric", month: "long" })}</b>
          {days > 0 && <b class="streak"> · {t("daily.streak", { n: days })}</b>}
          <br />
          {t("daily.terms", { module, rival: t(`bot.${DAILY_RIVAL}`) })}
        </p>
      </div>
      <MedalScores medals={medals} />
      {twist && <TwistCard twist={twist} />}
      <p class="quiet">{t("daily.about")}</p>
      <div class="row">
        <DailyButton games={games} first={first} />
        {!first && !allResults().some((result) => result.module >= module) && (
          <a href={`#/learn/${module}`}>{t("daily.learn", { module })}</a>
        )}
      </div>
    </section>
  );
}
