import { computed, effect } from "@preact/signals";
import IntlMessageFormat from "intl-messageformat";
import { preferences } from "../kept";
import type { Worded } from "../types";
import en from "./en.json";
import pl from "./pl.json";

const catalogues: Record<keyof Worded, Record<string, string>> = { en, pl: pl satisfies typeof en };

export const language = computed<keyof Worded>(() => {
  const wanted = [preferences.signal.value.language ?? "", ...navigator.languages].map((tag) =>
    tag.slice(0, 2),
  );
  return wanted.find((tag) => tag === "en" || tag === "pl") ?? "en";
});

effect(() => {
  document.documentElement.lang = language.value;
});

const formats = new Map<string, IntlMessageFormat>();

export const has = (key: string) => Object.hasOwn(en, key);

export function t(key: string, values?: Record<string, string | number>): string {
  if (!has(key)) {
    console.error(`Missing text: ${key}`);
    return key;
  }
  const id = `${language.value} ${key}`;
  const format =
    formats.get(id) ??
    new IntlMessageFormat(catalogues[language.value][key], language.value, undefined, { ignoreTag: true });
  formats.set(id, format);
  return String(format.format(values));
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const worded = (text: Worded) => text[language.value];
const lists = computed(() => new Intl.ListFormat(language.value));
export const listed = (items: string[]) => lists.value.format(items);
