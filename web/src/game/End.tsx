import { useEffect, useState } from "preact/hooks";
import { complain, downloadGame, sitDown } from "../api";
import { listed, t, worded } from "../i18n";
import { Icon } from "../parts/Icon";
import type { Story, Ticket, Worded } from "../types";
import { lineText } from "../words";
import { Chart } from "./Chart";
import { playFrom, reviewAt } from "./Review";
import { gameId, live, nameOf, ofGame, page, token } from "./state";

export function End() {
  const { seats, winners, module } = live().view;
  const [scores, setScores] = useState<number[][]>([]);
  const [analysing, setAnalysing] = useState(false);
  useEffect(() => {
    ofGame<Story>("/story").then((story) => setScores(story.scores), complain);
  }, []);
  const parts = Object.keys(seats[0].score_parts).slice(0, Math.min(module + 2, 5));
  const tied = seats.flatMap((seat, number) => (seat.score === seats[winners[0]].score ? [number] : []));
  return (
    <section class="end" aria-label={t("end")}>
      <h2 class="winner">
        <Icon name="winner" /> {t("end.winner", { n: winners.length, names: listed(winners.map(nameOf)) })}
      </h2>
      {tied.length > winners.length && (
        <p>
          {t("end.tie", {
            kept: listed(tied.map((seat) => `${nameOf(seat)} ${seats[seat].thalers + seats[seat].beer}`)),
          })}
        </p>
      )}
      <div class="row">
        {token() && (
          <button
            type="button"
            class="main"
            data-do="rematch"
            onClick={() => ofGame<Ticket>("/again", {}).then(sitDown, complain)}
          >
            {t(page().rematch ? "end.join_rematch" : "end.rematch")}
          </button>
        )}
        {token() && !page().online && (
          <button type="button" class="plain" data-do="same-deal" onClick={() => playFrom(0)}>
            {t("end.same_deal")}
          </button>
        )}
        {!analysing && (
          <button type="button" class="plain" data-do="analyse" onClick={() => setAnalysing(true)}>
            <Icon name="hint" /> {t("end.analyse")}
          </button>
        )}
        <button type="button" class="plain" data-do="review" onClick={() => reviewAt(0)}>
          {t("review")}
        </button>
        <button type="button" class="plain" data-do="download" onClick={() => downloadGame(gameId.value)}>
          {t("download")}
        </button>
      </div>
      {analysing && <Analysis />}
      <div class="halves">
        <table class="scores">
          <thead>
            <tr>
              <td />
              {seats.map((_, seat) => (
                <th key={seat} scope="col" class={`seat-${seat}`}>
                  {nameOf(seat)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {parts.map((part) => (
              <tr key={part}>
                <th scope="row">{t(`part.${part}`)}</th>
                {seats.map((seat, number) => (
                  <td key={number}>{seat.score_parts[part]}</td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("part.total")}</th>
              {seats.map((seat, number) => (
                <td key={number}>{seat.score}</td>
              ))}
            </tr>
          </tfoot>
        </table>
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

interface Found {
  seats: number[];
  chances: { round: number; chances: number[] }[];
  mistakes: {
    at: number;
    round: number;
    seat: number;
    played: string[];
    better: string[];
    margin: number;
    reason: Worded;
  }[];
}

function Analysis() {
  const [found, setFound] = useState<Found | null>(null);
  useEffect(() => {
    ofGame<Found>("/analysis").then(setFound, complain);
  }, []);
  if (!found) return <p role="status">{t("analysis.thinking")}</p>;
  // Each round has one point for the filled taverns, then one for each turn.
  const xs = found.chances.map((_, place) => (place + 1) / (live().view.seats.length + 1));
  return (
    <div class="analysis halves">
      <div>
        {found.seats.map((seat) => {
          const mistakes = found.mistakes.filter((mistake) => mistake.seat === seat);
          return (
            <section key={seat}>
              <h3>{t("analysis.of", { name: nameOf(seat) })}</h3>
              {!mistakes.length && <p>{t("analysis.none")}</p>}
              <ol class="hints">
                {mistakes.map(({ at, round, played, better, margin, reason }) => (
                  <li key={at}>
                    <b class="figure">{t("analysis.lost", { round, margin })}</b>
                    <p class="quiet">
                      {t("analysis.played")} {lineText(played)}
                    </p>
                    <p>
                      <b>{t("analysis.better")}</b> {lineText(better)}
                    </p>
                    <p class="quiet">{worded(reason)}</p>
                    <button type="button" class="plain" data-do="retry" onClick={() => playFrom(at)}>
                      {t("review.play")}
                    </button>
                  </li>
                ))}
              </ol>
            </section>
          );
        })}
      </div>
      <div>
        <Chart
          title={t("analysis.chances")}
          xLabel={t("track.rounds")}
          xs={xs}
          rows={found.chances.map((point) => point.chances.map((chance) => Math.round(100 * chance)))}
          top={100}
        />
        <p class="quiet">{t("analysis.method")}</p>
      </div>
    </div>
  );
}
