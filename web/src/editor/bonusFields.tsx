/** The editor's fields for bonuses, which are picked from icons rather than typed. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capital, t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { closeDialog, openDialog } from "../parts/Dialog";
import type { BonusOption } from "../protocol.gen";
import { bonusText, optionText } from "../words/bonuses";
import { printedBonus, SetContext, useSet } from "../words/describedSet";
import { at, put, setCheck, textOf } from "./draft";
import { bonusOf } from "./edits";
import { Issues, isFaulty } from "./fields";

const LARGEST_AMOUNT = 99;

/** A bonus's options, or a number of points. */
type Printed = BonusOption[] | number;

interface PickerProps {
  was: BonusOption[];
  /** Whether the space may have points instead of a bonus. */
  points?: boolean;
  /** Whether only a card can be picked. */
  cardsOnly?: boolean;
  pick: (printed: Printed) => void;
  /** Adds a further bonus, if the space can hold several. */
  add?: (options: BonusOption[]) => void;
}

function groupOf(option: BonusOption): string {
  if ("amount" in option) return "counted";
  return option.kind === "side" || option.kind === "upgrade_area" ? "lasting" : "plain";
}

function Picker({ was, points, cardsOnly, pick, add }: PickerProps) {
  const set = useSet();
  const [amount, setAmount] = useState(1);
  const [joining, setJoining] = useState<"or" | "and" | null>(null);
  const choices = (setCheck.value?.choices ?? [])
    .filter((option) => !cardsOnly || option.kind === "card")
    .map((option) => ("amount" in option ? { ...option, amount } : option));
  const take = (printed: Printed) => {
    closeDialog();
    pick(printed);
  };
  const takeOption = (option: BonusOption) => {
    closeDialog();
    if (joining === "and") add?.([option]);
    else pick(joining === "or" ? [...was, option] : [option]);
  };
  const joinings =
    cardsOnly || !was.length ? [] : (["or", "and"] as const).filter((word) => word === "or" || add);
  return (
    <div class="picker">
      <div class="row">
        {!cardsOnly && (
          <label class="row">
            {t("picker.amount")}
            <select
              name="amount"
              value={amount}
              onChange={(event) => setAmount(Number(event.currentTarget.value))}
            >
              {Array.from({ length: LARGEST_AMOUNT }, (_, n) => (
                <option key={n} value={n + 1}>
                  {n + 1}
                </option>
              ))}
            </select>
          </label>
        )}
        {joinings.map((word) => (
          <label key={word} class="option">
            <input
              type="checkbox"
              name={word}
              checked={joining === word}
              onChange={() => setJoining(joining === word ? null : word)}
            />
            {t(`picker.${word}`, { bonus: bonusText(set, was) })}
          </label>
        ))}
        {points && (
          <button type="button" class="plain" data-bonus="points" onClick={() => take(amount)}>
            {t("picker.number", { n: amount })}
          </button>
        )}
        <button type="button" class="plain" data-bonus="" onClick={() => take([])}>
          {capital(cardsOnly ? t("picker.no_card") : bonusText(set, []))}
        </button>
      </div>
      {[...new Set(choices.map(groupOf))].map((group) => (
        <div key={group} class="row">
          {choices
            .filter((option) => groupOf(option) === group)
            .map((option, index) => (
              <button
                key={index}
                type="button"
                class="piece answer"
                data-bonus={bonusOf([option]).text}
                onClick={() => takeOption(option)}
              >
                <span class="row">
                  <BonusIcons options={[option]} />
                  <small>{optionText(set, option)}</small>
                </span>
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}

interface SlotProps extends Omit<PickerProps, "was"> {
  path: string;
  label: string;
  printed: Printed;
  children?: ComponentChildren;
}

/** Draws a space as the table does. A click opens the picker. */
export function Slot({ path, label, printed, children, ...picker }: SlotProps) {
  const set = useSet();
  const options = typeof printed === "number" ? [] : printed;
  const words = typeof printed === "number" ? t("points", { n: printed }) : bonusText(set, printed);
  // A dialog is drawn outside the editor, so it needs a provider of its own.
  const drawPicker = () => (
    <SetContext.Provider value={set}>
      <Picker was={options} {...picker} />
    </SetContext.Provider>
  );
  const face = options.length ? <BonusIcons options={options} /> : "+";
  return (
    <span class="field">
      {children}
      <button
        type="button"
        class={`piece step slot ${isFaulty(path) ? "faulty" : ""}`}
        name={path}
        title={words}
        onClick={() => openDialog(label, drawPicker, true)}
      >
        <span aria-hidden="true">{typeof printed === "number" ? <b>{printed}</b> : face}</span>
        <span class="unseen">{`${label}: ${words}`}</span>
      </button>
      <Issues path={path} />
    </span>
  );
}

interface FieldProps extends Omit<SlotProps, "printed" | "pick"> {
  value?: string | number;
  pick?: (value: string | number) => void;
}

/** A `Slot` for a value in the set's own form: a bonus's text, or a number of points. */
export function BonusField({ value, pick, ...slot }: FieldProps) {
  const set = useSet();
  const shown = value ?? at<string | number>(slot.path) ?? "";
  const keep = pick ?? ((picked: string | number) => put(slot.path, picked));
  return (
    <Slot
      {...slot}
      printed={typeof shown === "number" ? shown : printedBonus(set, shown).options}
      pick={(printed) => keep(typeof printed === "number" ? printed : textOf(printed))}
    />
  );
}

interface SpaceProps extends Pick<SlotProps, "path" | "label" | "points" | "children"> {
  /** What the set holds for a space with nothing on it. */
  blank: "" | undefined;
}

/** A space of a track, which may hold several bonuses. */
export function TrackSpace({ path, blank, children, ...field }: SpaceProps) {
  const held = [at<string | number | string[] | undefined>(path) ?? ""].flat();
  const keep = (values: (string | number)[]) => {
    const filled = values.filter((value) => value !== "");
    put(path, filled.length > 1 ? filled : (filled[0] ?? blank));
  };
  const isSingle = held.length === 1;
  return (
    <span class="track-space">
      {held.map((value, index) => (
        <BonusField
          key={index}
          label={field.label}
          points={field.points && isSingle}
          path={isSingle ? path : `${path}.${index}`}
          value={value}
          pick={(picked) => keep(held.with(index, picked))}
          add={(options) => keep([...held, textOf(options)])}
        >
          {index === 0 && children}
        </BonusField>
      ))}
      {!isSingle && <Issues path={path} />}
    </span>
  );
}

export function BonusList({ path, label }: { path: string; label: string }) {
  return (
    <span class="row">
      {[...at<string[]>(path), ""].map((_, index) => (
        <BonusField
          key={index}
          path={`${path}.${index}`}
          label={label}
          pick={(bonus) => put(`${path}.${index}`, bonus || undefined)}
        />
      ))}
      <Issues path={path} />
    </span>
  );
}
