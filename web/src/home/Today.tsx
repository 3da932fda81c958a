import { useState } from "preact/hooks";
import { Portrait } from "../art/people";
import { language, t } from "../i18n";
import { isOpening } from "../parts/oneAtATime";
import { useRequest } from "../parts/requests";
import { TwistCard } from "../parts/Twist";
import { DailyResult } from "../progress/DailyResult";
import { dayOf, streak } from "../progress/days";
import { MedalScores } from "../progress/medals";
import { allResults, keyOf } from "../progress/results";
import { playToday } from "../progress/starting";
import type { Summary } from "../protocol.gen";
import { firstTries } from "../storage";
import { transport } from "../transport";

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
  const { found: info } = useRequest(() => transport.dailyInfo(day), day);
  const first = firstTries.signal.value[day]?.key;
  const days = streak(allResults(), day);
  return (
    <section class="panel today">
      <h2>{t("daily")}</h2>
      <div class="option">
        <Portrait who={info?.rival ?? "server"} />
        <p>
          <b>{now.toLocaleDateString(language.value, { weekday: "long", day: "numeric", month: "long" })}</b>
          {days > 0 && <b class="streak"> · {t("daily.streak", { n: days })}</b>}
          <br />
          {info && t("daily.terms", { module: info.module, rival: t(`bot.${info.rival}`) })}
          {info && <MedalScores medals={info.medals} />}
        </p>
      </div>
      {info?.twist && <TwistCard twist={info.twist} />}
      <p class="quiet">{t("daily.about")}</p>
      <div class="row">
        <DailyButton games={games} first={first} />
        {info && !first && !allResults().some(({ module }) => module >= info.module) && (
          <a href={`#/learn/${info.module}`}>{t("daily.learn", { module: info.module })}</a>
        )}
      </div>
    </section>
  );
}
