/** A club's standings, each member's results against the others, and its records. */

import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import type { ClubPage, Standing } from "../protocol.gen";
import { dateText, rulesText } from "./Results";

const timesAhead = (one: Standing, other: Standing) => one.ahead_of[other.member] ?? 0;

const headToHead = (one: Standing, other: Standing) =>
  `${timesAhead(one, other)} : ${timesAhead(other, one)}`;

function showHeadToHead(one: Standing, all: Standing[]): void {
  const rivals = all.filter((other) => timesAhead(one, other) + timesAhead(other, one) > 0);
  openDialog(one.name, () => (
    <>
      <p class="quiet">
        {t(rivals.length ? "club.head_to_head.about" : "club.head_to_head.none", { name: one.name })}
      </p>
      <table class="leaderboard">
        <tbody>
          {rivals.map((other) => (
            <tr key={other.member}>
              <th scope="row">{other.name}</th>
              <td>{headToHead(one, other)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  ));
}

export function Standings({ club: { standings, me, founder } }: { club: ClubPage }) {
  const own = standings.find(({ member }) => member === me);
  return (
    <section class="panel">
      <h2>{t("club.standings")}</h2>
      <table class="leaderboard standings-table">
        <thead>
          <tr>
            {["member", "rating", "played", "wins", "versus"].map((column) => (
              <th key={column} scope="col">
                {t(`club.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((one) => (
            <tr key={one.member} class={one === own ? "own" : ""}>
              <th scope="row">
                <button type="button" onClick={() => showHeadToHead(one, standings)}>
                  {one.name}
                </button>{" "}
                {one.member === founder && <small class="quiet">{t("club.founder")}</small>}
              </th>
              <td>{one.rating ?? "–"}</td>
              <td>{one.games}</td>
              <td>{one.wins}</td>
              <td>{own && one !== own ? headToHead(own, one) : ""}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{t("club.standings.about")}</p>
    </section>
  );
}

export function Records({ records }: ClubPage) {
  return (
    <section class="panel">
      <h2>{t("club.records")}</h2>
      {!records.length && <p class="quiet">{t("club.records.none")}</p>}
      <table class="leaderboard">
        <tbody>
          {records.map((record) => (
            <tr key={rulesText(record)}>
              <th scope="row">
                {rulesText(record)}: {record.name} <small class="quiet">{dateText(record.ended)}</small>
              </th>
              <td>{record.score}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
