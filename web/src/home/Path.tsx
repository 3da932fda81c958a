/** The path: the bot levels to beat in each module. One module is shown at a time. */

import { useState } from "preact/hooks";
import { Portrait } from "../art/people";
import { t } from "../i18n";
import { Icon } from "../parts/Icon";
import { ReducedEffort } from "../parts/ReducedEffort";
import { isOnThePath, type Level, nextStep } from "../progress/path";
import { allResults, countsForRecords } from "../progress/results";
import { startStep } from "../progress/starting";
import { LEVELS, MODULES } from "../protocol.gen";
import type { Result } from "../storage";
import { botStyle } from "../words/names";

/** What each innkeeper likes most. The expert has no favourite. */
const FAVOURITE_ICONS: Partial<Record<Level, string>> = {
  level1: "person",
  level2: "dishwasher",
  level3: "server",
  level4: "monastery",
  level5: "upgrade",
  level6: "brewer",
  level7: "table",
};

interface Props {
  module: number;
  level: Level;
  games: Result[];
  suggested: boolean;
}

/** Returns how far the player has got in these games against one innkeeper. */
function standingAfter(games: Result[], wins: Result[]) {
  if (wins.some(countsForRecords)) return "beaten";
  if (wins.length) return "helped";
  return games.length ? "tried" : null;
}

function Innkeeper({ module, level, games, suggested }: Props) {
  const wins = games.filter(({ won }) => won);
  const standing = standingAfter(games, wins);
  return (
    <button
      type="button"
      class={`innkeeper ${standing ?? ""} ${suggested ? "lit" : ""}`}
      data-level={level}
      title={botStyle(level)}
      onClick={() => startStep({ module, level })}
    >
      <Portrait who={level} />
      {FAVOURITE_ICONS[level] && <Icon name={FAVOURITE_ICONS[level]} />}
      <b>{t(`bot.${level}`)}</b>
      <small>{t(`level.${level}`)}</small>
      <small class="standing-with">
        {wins.length > 0 && <Icon name="winner" />}{" "}
        {suggested ? t("path.next") : standing && t(`path.${standing}`)}
      </small>
    </button>
  );
}

export function Path() {
  const all = allResults();
  const step = nextStep(all);
  const [chosen, setChosen] = useState<number | null>(null);
  const shown = chosen ?? step.module;
  const against = (module: number, level: Level) =>
    all.filter((game) => isOnThePath(game) && game.module === module && game.rival === level);
  const beaten = (module: number) =>
    LEVELS.filter((level) => against(module, level).some(({ won }) => won)).length;
  return (
    <section class="panel the-path">
      <h2>{t("path")}</h2>
      <fieldset class="row modules" aria-label={t("setup.module")}>
        {MODULES.map((module) => (
          <button
            key={module}
            type="button"
            class="plain"
            data-module={module}
            aria-pressed={module === shown}
            onClick={() => setChosen(module)}
          >
            {t("module", { n: module })}
            <small>
              <Icon name="winner" /> {beaten(module)}/{LEVELS.length}
            </small>
          </button>
        ))}
      </fieldset>
      <div class="row spread">
        <p>{t(`module.${shown}`)}</p>
        <span class="row">
          <a
            class={`button ${step.module === shown && !step.level ? "main" : "plain"}`}
            data-do="learn"
            href={`#/learn/${shown}`}
          >
            {t("path.learn")}
          </a>
          <a class="button plain" data-do="strategy" href={`#/strategy/${shown}`}>
            {t("strategy")}
          </a>
        </span>
      </div>
      <div class="innkeepers">
        {LEVELS.map((level) => (
          <Innkeeper
            key={level}
            module={shown}
            level={level}
            games={against(shown, level)}
            suggested={step.module === shown && step.level === level}
          />
        ))}
      </div>
      {step.level && step.module === shown && (
        <p class="quiet">{`${t(`bot.${step.level}`)}: ${botStyle(step.level)}`}</p>
      )}
      <details class="styles">
        <summary>{t("path.styles")}</summary>
        {LEVELS.map((level) => (
          <p key={level}>
            <b>{t(`bot.${level}`)}:</b> {botStyle(level)}
          </p>
        ))}
      </details>
      <ReducedEffort who="expert" />
    </section>
  );
}
