/** The first page's summary of the player's results, personal bests and puzzles. */

import { language, t } from "../i18n";
import { mayFoundAClub } from "../parts/keyring";
import { dateOf } from "../progress/days";
import { countPuzzles } from "../progress/puzzles";
import { allResults, countsAsPlayed, countsForRecords, type KeyedResult } from "../progress/results";
import { BOTS, GRADES, MODULES, type Summary } from "../protocol.gen";
import { botLabel } from "../words/names";
import { Habits } from "./Habits";

const GAMES_CHARTED = 20;
const PERCENT = 100;

const scoresOf = (games: KeyedResult[]) => games.filter(countsForRecords).map(({ score }) => score);

function Columns({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {t(`results.${name}`)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function ByRival({ games }: { games: KeyedResult[] }) {
  const rows = MODULES.flatMap((module) =>
    [...BOTS, null].map((rival) => games.filter((game) => game.module === module && game.rival === rival)),
  ).filter((row) => row.length);
  return (
    <table>
      <Columns names={["against", "won", "mean", "best"]} />
      <tbody>
        {rows.map((row) => {
          const [{ key, module, rival }] = row;
          const scores = scoresOf(row);
          return (
            <tr key={key}>
              <th scope="row">
                {t("module", { n: module })} · {rival ? botLabel(rival) : t("results.people")}
              </th>
              <td>
                {row.filter(({ won }) => won).length} / {row.length}
              </td>
              <td>
                {scores.length ? Math.round(scores.reduce((sum, score) => sum + score) / scores.length) : "–"}
              </td>
              <td>{scores.length ? Math.max(...scores) : "–"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Bests({ games }: { games: KeyedResult[] }) {
  return (
    <div class="row bests">
      <b>{t("results.bests")}</b>
      {MODULES.map((module) => {
        const scores = scoresOf(games.filter((game) => game.module === module));
        return (
          scores.length > 0 && (
            <span key={module}>
              {t("module", { n: module })} <b class="points">{Math.max(...scores)}</b>
            </span>
          )
        );
      })}
    </div>
  );
}

function Losses({ games }: { games: KeyedResult[] }) {
  const charted = games.filter(({ lost }) => lost !== undefined).slice(-GAMES_CHARTED);
  const most = Math.max(...charted.map(({ lost = 0 }) => lost), 1);
  if (!charted.length) return null;
  return (
    <figure class="losses">
      <figcaption>
        <b>{t("results.lost")}</b> <span class="quiet">{t("results.lost_about")}</span>
      </figcaption>
      <ol>
        {charted.map(({ key, lost = 0, module, when }) => {
          const about = `${dateOf(when).toLocaleDateString(language.value)}, ${t("module", { n: module })}`;
          return (
            <li key={key} title={about} style={{ height: `${(PERCENT * lost) / most}%` }}>
              <span class="unseen">{about}: </span>
              <small>{Math.round(lost)}</small>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}

function PuzzlesTried() {
  const rows = [...GRADES, "own" as const]
    .map((grade) => ({ grade, solved: countPuzzles(grade, "solved"), shown: countPuzzles(grade, "shown") }))
    .filter(({ solved, shown }) => solved + shown > 0);
  if (!rows.length) return null;
  return (
    <table class="puzzles-tried">
      <Columns names={["puzzles", "solved", "shown"]} />
      <tbody>
        {rows.map(({ grade, solved, shown }) => (
          <tr key={grade}>
            <th scope="row">{t(grade === "own" ? "puzzles.own" : `grade.${grade}`)}</th>
            <td>{solved}</td>
            <td>{shown}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OwnRecord({ games }: { games: Summary[] }) {
  const all = allResults();
  const counted = all.filter(countsAsPlayed);
  return (
    <section class="panel record">
      <div class="row spread">
        <h2>{t("results")}</h2>
        {mayFoundAClub.value && (
          <a data-do="found-club" href="#/club">
            {t("club.found")}
          </a>
        )}
      </div>
      {!counted.length && <p>{t("results.none")}</p>}
      {counted.some(countsForRecords) && <Bests games={counted} />}
      {counted.length > 0 && <ByRival games={counted} />}
      <Losses games={counted.filter(countsForRecords)} />
      <Habits results={counted} games={games} />
      {all.length > counted.length && (
        <p class="quiet">{t("results.marked", { n: all.length - counted.length })}</p>
      )}
      <PuzzlesTried />
    </section>
  );
}
