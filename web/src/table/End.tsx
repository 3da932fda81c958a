import { useState } from "preact/hooks";
import { Analysis } from "../coach/Analysis";
import { listed, t } from "../i18n";
import { Chart } from "../parts/Chart";
import { useFetched } from "../parts/fetched";
import { Icon } from "../parts/Icon";
import { downloadGame, playFrom, sitDown } from "../parts/navigation";
import { useNames } from "../parts/Seat";
import { useScene, useSession } from "../session/hooks";

function Scores() {
  const { view, layout } = useScene();
  return (
    <table class="scores">
      <thead>
        <tr>
          <td />
          {useNames().map((name, seat) => (
            <th key={seat} scope="col" class={`seat-${seat}`}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {layout.score_parts.map((part) => (
          <tr key={part}>
            <th scope="row">{t(`part.${part}`)}</th>
            {view.seats.map((seat, number) => (
              <td key={number}>{seat.score_parts[part]}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("part.total")}</th>
          {view.seats.map((seat, number) => (
            <td key={number}>{seat.score}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function End() {
  const session = useSession();
  const { link } = session;
  const { view, page } = useScene();
  const names = useNames();
  const scores = useFetched(() => link.story())?.scores ?? [];
  const [analysing, setAnalysing] = useState(false);
  const winners = listed(view.winners.map((seat) => names[seat]));
  const tied = page.tie.map(({ seat, kept }) => `${names[seat]} ${kept}`);
  return (
    <section class="end" aria-label={t("end")}>
      <h2 class="winner">
        <Icon name="winner" /> {t("end.winner", { n: view.winners.length, names: winners })}
      </h2>
      {tied.length > 0 && <p>{t("end.tie", { kept: listed(tied) })}</p>}
      <div class="row">
        {page.member && (
          <button type="button" class="main" data-do="rematch" onClick={() => sitDown(link.rematch)}>
            {t(page.rematch ? "end.join_rematch" : "end.rematch")}
          </button>
        )}
        {!page.member && page.rematch && (
          <a class="button main" data-do="watch-rematch" href={`#/game/${page.rematch}`}>
            {t("end.watch_rematch")}
          </a>
        )}
        {page.member && !page.online && (
          <button type="button" class="plain" data-do="same-deal" onClick={() => playFrom(link, 0)}>
            {t("end.same_deal")}
          </button>
        )}
        {!analysing && (
          <button type="button" class="plain" data-do="analyse" onClick={() => setAnalysing(true)}>
            <Icon name="hint" /> {t("end.analyse")}
          </button>
        )}
        <button
          type="button"
          class="plain"
          data-do="review"
          onClick={() => session.dispatch({ type: "review", at: 0 })}
        >
          {t("review")}
        </button>
        <button type="button" class="plain" data-do="download" onClick={() => downloadGame(link)}>
          {t("download")}
        </button>
      </div>
      {analysing && <Analysis />}
      <div class="halves">
        <Scores />
        {scores.length > 0 && (
          <Chart
            title={t("end.by_round")}
            xLabel={t("track.rounds")}
            xs={scores.map((_, round) => round + 1)}
            rows={scores}
          />
        )}
      </div>
    </section>
  );
}
