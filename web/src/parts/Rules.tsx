import { call, complain } from "../api";
import { t } from "../i18n";
import type { ComponentSet } from "../types";
import { bonusText, kit } from "../words";
import { openDialog } from "./Dialog";
import { Icon } from "./Icon";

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
export function figures(set: ComponentSet, module: number, upgraded: string[] = []) {
  return {
    rounds: (module > 1 ? set.winter : set.summer).rounds.length,
    noble: set.patrons.noble.vp,
    white: set.limits.white_dice,
    coloured: set.limits.coloured_dice,
    guests: set.limits.guests_per_turn[module - 1],
    thalers: set.areas.safe.gives[Number(upgraded.includes("safe"))],
    beer: set.areas.storage.gives[Number(upgraded.includes("storage"))],
    schnapps: set.limits.schnapps_kept,
    row: kit.value ? bonusText(set.guest_book.row_bonus) : "",
  };
}

export async function showRules(module = 1): Promise<void> {
  try {
    kit.value ??= { set: await call<ComponentSet>("/_/sets/shipped"), unconfirmed: [] };
  } catch (error) {
    return complain(error);
  }
  const numbers = figures(kit.value.set, module);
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
