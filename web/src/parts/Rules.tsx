import { t } from "../i18n";
import type { Scene } from "../session/scene";
import { transport } from "../transport";
import { printedText } from "../words/bonuses";
import { type DescribedSet, describedSet } from "../words/describedSet";
import { closeDialog, openDialog } from "./Dialog";
import { Icon } from "./Icon";
import { showError } from "./toast";

const SECTIONS = {
  aim: "noble",
  filling: "table",
  draft: "die",
  planning: "cashbox",
  serving: "thalers",
  ending: "safe",
  schnapps: "schnapps",
  reputation: "reputation",
  start: "deck",
  book: "signature",
  controls: "hint",
  about: "rules",
};

/** Returns the numbers that the rules and the guide quote. Outside a game, they are those of Module 1. */
export function ruleNumbers(set: DescribedSet, scene?: Scene) {
  return {
    rounds: scene?.view.rounds ?? set.summer.rounds.length,
    noble: set.patrons.noble.vp,
    white: set.limits.white_dice,
    coloured: set.limits.coloured_dice,
    guests: set.limits.guests_per_turn[(scene?.view.module ?? 1) - 1],
    thalers: set.areas.safe.gives[0],
    beer: set.areas.storage.gives[0],
    schnapps: set.limits.schnapps_kept,
    row: printedText(set, set.guest_book.row_bonus),
  };
}

/** Opens the rules with the numbers of the set on screen, or else with those of the shipped set. */
export function showRules(set: DescribedSet | null, scene?: Scene): void {
  if (set) openRules(set, scene);
  else transport.shippedSet().then((shipped) => openRules(describedSet(shipped)), showError);
}

function openRules(set: DescribedSet, scene?: Scene): void {
  const numbers = ruleNumbers(set, scene);
  const n = set.unconfirmed.length;
  openDialog(
    t("rules"),
    () => (
      <div class="rules">
        {Object.entries(SECTIONS).map(([section, icon]) => (
          <section key={section}>
            <h3>
              <Icon name={icon} /> {t(`rules.${section}.title`)}
            </h3>
            <p>{t(`rules.${section}`, numbers)}</p>
            {section === "aim" && (
              <a href={scene ? `#/strategy/${scene.view.module}` : "#/strategy"} onClick={closeDialog}>
                {t("rules.strategy")}
              </a>
            )}
            {section === "about" && <p>{n ? t("rules.unconfirmed", { n }) : t("rules.confirmed")}</p>}
          </section>
        ))}
      </div>
    ),
    true,
  );
}
