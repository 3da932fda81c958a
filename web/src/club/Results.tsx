/** A club's finished games, a page at a time, and their export. */

import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { Icon } from "../parts/Icon";
import { download } from "../parts/navigation";
import { showError } from "../parts/toast";
import { dateOf } from "../progress/days";
import type { ClubPage, ListedResult, ResultSeat, Results } from "../protocol.gen";
import { botLabel } from "../words/names";
import type { ClubLink } from "./routes";

const BYTE_ORDER_MARK = "\ufeff"; // Excel needs it to read UTF-8

export const dateText = (when: number) =>
  dateOf(when).toLocaleDateString(language.value, { dateStyle: "medium" });

export const marksText = (marks: ListedResult["marks"]) =>
  marks.map((mark) => t(`club.mark.${mark}`)).join(" · ");

export const rulesText = ({ module, house_rules, set_name }: PlayedRules) =>
  [
    t("module", { n: module }),
    ...house_rules.map((rule) => t(`house.${rule}`)),
    ...(set_name === null ? [] : [set_name || t("sets.new_name")]),
  ].join(" · ");

type PlayedRules = Pick<ListedResult, "module" | "house_rules" | "set_name">;

function seatText({ name, bot, member, score, resigned }: ResultSeat): string {
  const person = member === null ? t("club.visitor", { name: name ?? "" }) : name;
  const who = bot ? botLabel(bot) : person;
  return resigned ? `${who} (${t("resigned")})` : `${who} ${score}`;
}

function Result(result: ListedResult) {
  const { game, ended, seats, marks, is_kept } = result;
  const hasWon = ({ place, resigned }: ResultSeat) =>
    place === 1 && !resigned && !marks.includes("abandoned");
  const notes = [rulesText(result), dateText(ended), marksText(marks), !is_kept && t("club.removed")];
  const about = (
    <>
      <b>
        {seats
          .toSorted((one, other) => one.place - other.place)
          .map((seat, index) => (
            <span key={index}>
              {hasWon(seat) && <Icon name="winner" />}
              {seatText(seat)}
            </span>
          ))}
      </b>
      <span class="quiet">{notes.filter(Boolean).join(" · ")}</span>
    </>
  );
  return <li>{is_kept ? <a href={`#/game/${game}`}>{about}</a> : <div class="about">{about}</div>}</li>;
}

export function FinishedGames({ club, link }: { club: ClubPage; link: ClubLink }) {
  // A game that ends while older pages are shown moves them all on, so the games are told apart by their ids.
  const [earlier, setEarlier] = useState<Results | null>(null);
  const all = [...club.finished.results, ...(earlier?.results ?? [])];
  const results = [...new Map(all.map((result) => [result.game, result])).values()];
  if (!results.length) return null;
  const showMore = () =>
    link
      .results(results.length)
      .then((more) => setEarlier({ ...more, results: [...results, ...more.results] }), showError);
  const save = ({ csv }: { csv: string }) =>
    download("karczma-club.csv", new Blob([BYTE_ORDER_MARK, csv], { type: "text/csv" }));
  return (
    <section class="panel">
      <h2>{t("home.finished")}</h2>
      <ul class="games results">
        {results.map((result) => (
          <Result key={result.game} {...result} />
        ))}
      </ul>
      <div class="row">
        {(earlier ?? club.finished).has_more && (
          <button type="button" class="plain" data-do="more-results" onClick={showMore}>
            {t("log.earlier")}
          </button>
        )}
        <button
          type="button"
          class="plain"
          data-do="export-results"
          onClick={() => link.spreadsheet().then(save, showError)}
        >
          {t("club.export")}
        </button>
      </div>
    </section>
  );
}
