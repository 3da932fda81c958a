import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { capital, t, worded } from "../i18n";
import { Bonus } from "../parts/Bonus";
import { closeDialog, openDialog } from "../parts/Dialog";
import { bonusText, kit, set } from "../words";
import { at, confirm, put, verdict } from "./draft";

/** The faults and warnings at exactly this place. */
export function Remarks({ path, id }: { path: string; id?: string }) {
  const here = (kind: "faults" | "warnings") =>
    verdict.value?.[kind].filter(({ where }) => where === path).map(({ text }) => capital(worded(text))) ??
    [];
  return (
    <span id={id} class="remarks" aria-live="polite">
      {here("faults").map((text) => (
        <span key={text} class="fault">
          {text}
        </span>
      ))}
      {here("warnings").map((text) => (
        <span key={text} class="warning">
          {text}
        </span>
      ))}
    </span>
  );
}

const isFaulty = (path: string) => Boolean(verdict.value?.faults.some(({ where }) => where === path));
/** What is not a whole number is kept as typed, to be shown with its error. */
export const numberOr = (typed: string) => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : typed);

interface TextProps {
  path: string;
  label: string;
  value: string;
  change: (typed: string) => void;
  numeric?: boolean;
  placeholder?: string;
}

export function TextField({ path, label, value, change, numeric, placeholder }: TextProps) {
  const id = useId();
  const [typing, setTyping] = useState<string | null>(null);
  const standIn = kit.value?.unconfirmed.some((other) => path === other || path.startsWith(`${other}.`));
  return (
    <span class={`field ${numeric ? "number" : ""}`}>
      <label for={id}>
        {capital(label)}
        {standIn && <abbr title={t("editor.stand_in")}>?</abbr>}
      </label>
      <input
        id={id}
        name={path}
        inputMode={numeric ? "numeric" : undefined}
        autocomplete="off"
        placeholder={placeholder}
        value={typing ?? value}
        aria-invalid={isFaulty(path)}
        aria-describedby={`${id}-remarks`}
        onInput={({ currentTarget }) => {
          setTyping(currentTarget.value);
          change(currentTarget.value);
        }}
        onBlur={() => setTyping(null)}
      />
      <Remarks path={path} id={`${id}-remarks`} />
    </span>
  );
}

/** Typing a value in counts as having checked it. */
export function NumberField({
  path,
  label,
  also,
}: {
  path: string;
  label?: string;
  also?: (value: number | string) => void;
}) {
  const change = (typed: string) => {
    put(path, numberOr(typed));
    if (kit.value?.unconfirmed.includes(path)) confirm([path]);
    also?.(numberOr(typed));
  };
  return (
    <TextField
      numeric
      path={path}
      label={label ?? t(`field.${path.split(".").at(-1)}`)}
      value={String(at(path) ?? "")}
      change={change}
    />
  );
}

const COUNTED = ["thalers", "beer", "schnapps", "monastery", "reputation"];
const BARE = ["remove", "counter_guest", "die", "upgrade", "signature", "eject", "dismiss"];

function Picker({
  was,
  points,
  pick,
}: {
  was: string;
  points?: boolean;
  pick: (bonus: string | number) => void;
}) {
  const [amount, setAmount] = useState(1);
  const [choice, setChoice] = useState(false);
  const { tavern_cards, guests, areas, sides } = set();
  const cards = [
    ...Object.keys(tavern_cards),
    "noble",
    ...Object.keys(guests).filter((name) => guests[name].pile),
  ];
  const groups = [
    COUNTED.map((kind) => `${kind} ${amount}`),
    [...cards.map((card) => `card ${card}`), ...BARE],
    [
      ...Object.keys(areas).map((area) => `upgrade ${area}`),
      ...Object.keys(sides).map((side) => `side ${side}`),
    ],
  ];
  const take = (bonus: string | number) => {
    closeDialog();
    pick(choice && typeof bonus === "string" && bonus ? `${was} or ${bonus}` : bonus);
  };
  return (
    <div class="picker">
      <div class="row">
        <label class="row">
          {t("picker.amount")}
          <select
            name="amount"
            value={amount}
            onChange={(event) => setAmount(Number(event.currentTarget.value))}
          >
            {Array.from({ length: 99 }, (_, n) => (
              <option key={n} value={n + 1}>
                {n + 1}
              </option>
            ))}
          </select>
        </label>
        {was && (
          <label class="option">
            <input type="checkbox" checked={choice} onChange={() => setChoice(!choice)} />
            {t("picker.or", { bonus: bonusText(was) })}
          </label>
        )}
        {points && (
          <button type="button" class="plain" data-bonus="points" onClick={() => take(amount)}>
            {t("points", { n: amount })}
          </button>
        )}
        <button type="button" class="plain" data-bonus="" onClick={() => take("")}>
          {capital(bonusText(""))}
        </button>
      </div>
      {groups.map((bonuses, group) => (
        <div key={group} class="row">
          {bonuses.map((bonus) => (
            <button
              key={bonus}
              type="button"
              class="piece answer"
              data-bonus={bonus}
              onClick={() => take(bonus)}
            >
              <span class="row">
                <Bonus bonus={bonus} />
                <small>{bonusText(bonus)}</small>
              </span>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

interface BonusProps {
  path: string;
  label: string;
  value?: string | number;
  points?: boolean;
  pick?: (bonus: string | number) => void;
  children?: ComponentChildren;
}

/** A space as the table draws it; a click picks its bonus from the icons. */
export function BonusField({
  path,
  label,
  points,
  children,
  value = at<string | number>(path) ?? "",
  pick = (bonus) => put(path, bonus),
}: BonusProps) {
  const words = typeof value === "number" ? t("points", { n: value }) : bonusText(value);
  return (
    <span class="field">
      {children}
      <button
        type="button"
        class={`piece step slot ${isFaulty(path) ? "faulty" : ""}`}
        name={path}
        title={words}
        onClick={() =>
          openDialog(
            label,
            () => <Picker was={typeof value === "string" ? value : ""} points={points} pick={pick} />,
            true,
          )
        }
      >
        <span aria-hidden="true">
          {typeof value === "number" ? <b>{value}</b> : value ? <Bonus bonus={value} /> : "+"}
        </span>
        <span class="unseen">{`${label}: ${words}`}</span>
      </button>
      <Remarks path={path} />
    </span>
  );
}

export function BonusList({ path, label }: { path: string; label: string }) {
  const bonuses = at<string[]>(path);
  return (
    <span class="row">
      {[...bonuses, ""].map((_, place) => (
        <BonusField
          key={place}
          path={`${path}.${place}`}
          label={label}
          pick={(bonus) => put(`${path}.${place}`, bonus || undefined)}
        />
      ))}
      <Remarks path={path} />
    </span>
  );
}

/** Lengthens or shortens lists at their end. */
export function Resize({ paths, blank, label }: { paths: string[]; blank: unknown; label: string }) {
  const each = (change: (list: unknown[]) => unknown[]) => () => {
    for (const path of paths) put(path, change(at(path)));
  };
  return (
    <span class="row">
      <button type="button" class="plain small" onClick={each((list) => [...list, blank])}>
        + {label}
      </button>
      <button
        type="button"
        class="plain small"
        disabled={at<unknown[]>(paths[0]).length < 2}
        onClick={each((list) => list.slice(0, -1))}
      >
        − {label}
      </button>
      <Remarks path={paths[0]} />
    </span>
  );
}
