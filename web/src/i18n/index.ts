import { computed, effect, signal } from "@preact/signals";
import IntlMessageFormat from "intl-messageformat";
import { DEFAULT_LANGUAGE, LANGUAGES, type TextData, type TextValue } from "../protocol.gen";
import { preferences } from "../storage";
import { catalogues, fetchMessages } from "./catalogues";

type Language = (typeof LANGUAGES)[number];

const LIST_SEPARATOR = ", ";

export const wantedLanguage = computed<Language>(() => {
  const tags = [preferences.signal.value.language ?? "", ...navigator.languages];
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag.split("-")[0]));
  return spoken[0] ?? DEFAULT_LANGUAGE;
});

/** The language that is shown. It follows the wanted one as soon as that has been fetched. */
export const language = signal<Language>(DEFAULT_LANGUAGE);

export async function switchTo(code: Language): Promise<void> {
  await fetchMessages(code);
  if (code === wantedLanguage.peek()) language.value = code;
}

/** Returns a language's name in that language. */
export const languageName = (code: Language) =>
  capital(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

effect(() => {
  document.documentElement.lang = language.value;
});

const formats = new Map<string, IntlMessageFormat>();

export const has = (key: string) => Object.hasOwn(catalogues[DEFAULT_LANGUAGE], key);

/** Returns the player's language if it has the message, and otherwise English. */
const languageWith = (key: string): Language =>
  Object.hasOwn(catalogues[language.value], key) ? language.value : DEFAULT_LANGUAGE;

/** Formats a message of the catalogue. */
export function t(key: string, values?: Record<string, string | number>): string {
  if (!has(key)) {
    console.error(`Missing text: ${key}`);
    return key;
  }
  const code = languageWith(key);
  const id = `${code} ${key}`;
  const format =
    formats.get(id) ?? new IntlMessageFormat(catalogues[code][key], code, undefined, { ignoreTag: true });
  formats.set(id, format);
  return String(format.format(values));
}

/** Formats a text from Python. A list is joined with commas, unless the catalogue has `KEY.separator`. */
export function translate({ key, values }: TextData): string {
  const separator = catalogues[languageWith(key)][`${key}.separator`] ?? LIST_SEPARATOR;
  const flatten = (value: TextValue): string | number => {
    if (Array.isArray(value)) return value.map(flatten).join(separator);
    return typeof value === "object" ? translate(value) : value;
  };
  const flattened = Object.entries(values).map(([name, value]) => [name, flatten(value)]);
  return t(key, Object.fromEntries(flattened));
}

/** Picks the player's language from a text that a file gives in several, or else English, or else any. */
export const inOwnLanguage = (text: Record<string, string>): string =>
  text[language.value] ?? text[DEFAULT_LANGUAGE] ?? Object.values(text)[0];

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const lists = computed(() => new Intl.ListFormat(language.value));
export const listed = (items: string[]) => lists.value.format(items);
