/** Twists: the house rules that have a picture and a sentence, and of which a game usually has one. */

import { useEffect } from "preact/hooks";
import { Portrait } from "../art/people";
import { t } from "../i18n";
import { TWISTS } from "../protocol.gen";
import { Icon } from "./Icon";

export type Twist = keyof typeof TWISTS;

/** The person and the symbol in each twist's picture. */
const PICTURES: Record<Twist, [string, string]> = {
  rich_abbey: ["abbess", "monastery"],
  poor_harvest: ["peasant", "beer"],
  market_day: ["merchant", "person"],
  servants_guild: ["server", "points"],
  loyal_regulars: ["regular2", "regular"],
  sober_town: ["watchman", "schnapps"],
  one_start_card: ["carpenter", "deck"],
  lean_guest_book: ["chronicler", "signature"],
};

export const isTwist = (rule: string): rule is Twist => rule in TWISTS;

export function TwistCard({ twist }: { twist: Twist }) {
  const [who, symbol] = PICTURES[twist];
  return (
    <span class="twist">
      <span class="picture">
        <Portrait who={who} />
        <Icon name={symbol} />
      </span>
      <span>
        <b>{t(`house.${twist}`)}</b> {t(`twist.${twist}`)}
      </span>
    </span>
  );
}

interface FieldProps {
  module: number;
  value: Twist | undefined;
  change: (twist: Twist | undefined) => void;
}

/** Offers the twists that change something in the module. */
export function TwistField({ module, value, change }: FieldProps) {
  const offered = Object.keys(TWISTS)
    .filter(isTwist)
    .filter((twist) => TWISTS[twist] <= module);
  useEffect(() => {
    if (value && !offered.includes(value)) change(undefined);
  }, [module]);
  return (
    <details class="twists">
      <summary>{value ? t("twist.chosen", { name: t(`house.${value}`) }) : t("twist.add")}</summary>
      {[undefined, ...offered].map((twist) => (
        <label key={twist} class="option">
          <input
            type="radio"
            name="twist"
            value={twist ?? ""}
            checked={value === twist}
            onChange={() => change(twist)}
          />
          {twist ? <TwistCard twist={twist} /> : t("twist.none")}
        </label>
      ))}
    </details>
  );
}
