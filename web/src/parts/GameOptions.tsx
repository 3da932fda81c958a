/** The fields for a game's options, which the set-up and the waiting room share. */

import type { ComponentChildren } from "preact";
import { Portrait } from "../art/people";
import { capital, t } from "../i18n";
import { GAME_LENGTHS, HOUSE_RULES, type Pace } from "../protocol.gen";
import { ownSets } from "../storage";
import { clockOf, clockText } from "../words/pace";
import { isTwist, type Twist, TwistField } from "./Twist";

export type HouseRule = (typeof HOUSE_RULES)[number];

interface Field<T> {
  value: T;
  change: (value: T) => void;
}

/** The person whose portrait represents each module. */
const MODULE_FACES = ["server", "juggle", "bard", "carpenter", "chronicler"];
const PACES = ["tonight", "days"] as const;
const CLOCKS = { tonight: [10, 20, 30, 60], days: [1, 2, 3, 7] };

export const paceWith = (kind: Pace["kind"], clock: number | null): Pace =>
  kind === "tonight" ? { kind, minutes: clock } : { kind, days: clock };

export function ModuleField({ value, change }: Field<number>) {
  return (
    <fieldset class="panel">
      <legend>{t("setup.module")}</legend>
      {MODULE_FACES.map((who, index) => (
        <label key={who} class="option">
          <input
            type="radio"
            name="module"
            value={index + 1}
            checked={value === index + 1}
            onChange={() => change(index + 1)}
          />
          <Portrait who={who} />
          <span>
            <b>{t("module", { n: index + 1 })}:</b> {t(`module.${index + 1}`)}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface HouseRulesProps extends Field<HouseRule[]> {
  module: number;
  fixed?: HouseRule[];
}

/** The house rules. Those that are `fixed` came with the set, and cannot be taken out. */
export function HouseRulesField({ module, value, change, fixed = [] }: HouseRulesProps) {
  const twist = value.filter(isTwist).find((rule) => !fixed.includes(rule));
  const changeTwist = (next?: Twist) =>
    change([...value.filter((rule) => rule !== twist), ...(next ? [next] : [])]);
  const toggle = (rule: HouseRule) => {
    const rival = (other: string) => other === rule || (other in GAME_LENGTHS && rule in GAME_LENGTHS);
    const others = value.filter((other) => !rival(other));
    change(value.includes(rule) ? others : [...others, rule]);
  };
  return (
    <fieldset class="panel">
      <legend>{t("setup.rules")}</legend>
      {HOUSE_RULES.filter((rule) => !isTwist(rule)).map((rule) => (
        <label key={rule} class="option">
          <input
            type="checkbox"
            name={rule}
            checked={value.includes(rule)}
            disabled={fixed.includes(rule)}
            onChange={() => toggle(rule)}
          />
          {t(`house.${rule}`)}
        </label>
      ))}
      <TwistField module={module} value={twist} change={changeTwist} />
    </fieldset>
  );
}

export function HintsField({ value, change }: Field<boolean>) {
  return (
    <label class="option">
      <input type="checkbox" name="hints" checked={value} onChange={() => change(!value)} />
      {t("setup.hints")}
    </label>
  );
}

/** The menu of the shipped set, whose value is empty, and the browser's own. `children` are further options. */
export function SetField({ value, change, children }: Field<string> & { children: ComponentChildren }) {
  return (
    <select
      name="set"
      aria-label={t("setup.set")}
      value={value}
      onChange={(event) => change(event.currentTarget.value)}
    >
      {children}
      <option value="">{t("sets.shipped")}</option>
      {Object.entries(ownSets.signal.value).map(([id, { set }]) => (
        <option key={id} value={id}>
          {set.name || t("sets.new_name")}
        </option>
      ))}
    </select>
  );
}

export function PaceField({ value, change }: Field<Pace>) {
  const [{ kind }, clock] = [value, clockOf(value)];
  // A program may have chosen a clock that is not offered here.
  const clocks = [...new Set([null, ...CLOCKS[kind], clock])];
  return (
    <fieldset class="pace">
      <legend>{t("pace")}</legend>
      {PACES.map((each) => (
        <label key={each} class="option">
          <input
            type="radio"
            name="pace"
            value={each}
            checked={kind === each}
            onChange={() => change(paceWith(each, null))}
          />
          <span>
            <b>{t(`pace.${each}`)}</b> {t(`pace.${each}.about`)}
          </span>
        </label>
      ))}
      <label class="row">
        {t("clock")}
        <select
          name="clock"
          value={clock ?? ""}
          onChange={(event) => change(paceWith(kind, Number(event.currentTarget.value) || null))}
        >
          {clocks.map((each) => (
            <option key={each} value={each ?? ""}>
              {capital(clockText(kind, each))}
            </option>
          ))}
        </select>
      </label>
      {clock !== null && <p class="quiet">{t(`clock.${kind}.about`)}</p>}
    </fieldset>
  );
}
