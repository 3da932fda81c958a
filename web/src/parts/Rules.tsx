import { t } from "../i18n";
import { transport } from "../transport";
import { activeSet, description } from "../words/activeSet";
import { printedText } from "../words/bonuses";
import { openDialog } from "./Dialog";
import { Icon } from "./Icon";
import { complain } from "./notice";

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

/** The numbers that the rules and the guide quote. */
export function figures(module: number, upgraded: string[] = []) {
  const { set } = description();
  return {
    rounds: (module > 1 ? set.winter : set.summer).rounds.length,
    noble: set.patrons.noble.vp,
    white: set.limits.white_dice,
    coloured: set.limits.coloured_dice,
    guests: set.limits.guests_per_turn[module - 1],
    thalers: set.areas.safe.gives[Number(upgraded.includes("safe"))],
    beer: set.areas.storage.gives[Number(upgraded.includes("storage"))],
    schnapps: set.limits.schnapps_kept,
    row: printedText(set.guest_book.row_bonus),
  };
}

export async function showRules(module = 1): Promise<void> {
  try {
    activeSet.value ??= await transport.shippedSet();
  } catch (error) {
    return complain(error);
  }
  const numbers = figures(module);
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
          </section>
        ))}
      </div>
    ),
    true,
  );
}
