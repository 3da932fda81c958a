import { computed, effect } from "@preact/signals";
import IntlMessageFormat from "intl-messageformat";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../protocol.gen";
import { preferences } from "../storage";

export type Language = (typeof LANGUAGES)[number];
/** A text from the table, by language. */
export type Worded = Record<string, string>;

/** A language's texts are the files in its folder. */
const files = import.meta.glob<Record<string, string>>("./*/*.json", { eager: true, import: "default" });
const catalogues = new Map(
  LANGUAGES.map((code) => {
    const own = Object.keys(files).filter((path) => path.startsWith(`./${code}/`));
    return [code, Object.assign({}, ...own.map((path) => files[path]))];
  }),
);
const catalogue = (code: Language): Record<string, string> => catalogues.get(code);

export const language = computed<Language>(() => {
  const tags = [preferences.signal.value.language ?? "", ...navigator.languages];
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag.split("-")[0]));
  return spoken[0] ?? DEFAULT_LANGUAGE;
});

/** In the language itself. */
export const languageName = (code: Language) => catalogue(code).language;

effect(() => {
  document.documentElement.lang = language.value;
});

const formats = new Map<string, IntlMessageFormat>();

export const has = (key: string) => Object.hasOwn(catalogue(DEFAULT_LANGUAGE), key);

export function t(key: string, values?: Record<string, string | number>): string {
  if (!has(key)) {
    console.error(`Missing text: ${key}`);
    return key;
  }
  const id = `${language.value} ${key}`;
  const format =
    formats.get(id) ??
    new IntlMessageFormat(catalogue(language.value)[key], language.value, undefined, { ignoreTag: true });
  formats.set(id, format);
  return String(format.format(values));
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const worded = (text: Worded) => text[language.value];
const lists = computed(() => new Intl.ListFormat(language.value));
export const listed = (items: string[]) => lists.value.format(items);
