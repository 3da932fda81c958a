import { useId, useState } from "preact/hooks";
import { capital, t, worded } from "../i18n";
import { description } from "../words/activeSet";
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

export const isFaulty = (path: string) => Boolean(verdict.value?.faults.some(({ where }) => where === path));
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
  const standIn = description().unconfirmed.some((other) => path === other || path.startsWith(`${other}.`));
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
    if (description().unconfirmed.includes(path)) confirm([path]);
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
