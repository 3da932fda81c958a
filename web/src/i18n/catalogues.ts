/**
 * The messages, which the page shares with Python. English comes with the page, and another language is
 * fetched when it is wanted. Messages that only Python shows are not bundled.
 */

import { LANGUAGES } from "../protocol.gen";

export type Messages = Record<string, string>;

export const catalogues: Record<string, Messages> = Object.fromEntries(LANGUAGES.map((code) => [code, {}]));

const isIn = (code: string, path: string) => path.includes(`/_texts/${code}/`);

/** Adds each file's messages to the catalogue of the language that its path names. */
export function addMessages(files: Record<string, Messages>): void {
  for (const [path, messages] of Object.entries(files))
    for (const code of LANGUAGES) if (isIn(code, path)) Object.assign(catalogues[code], messages);
}

// Vite needs both lists spelled out. The screens that use the last four files add those themselves.
addMessages(
  import.meta.glob<Messages>(
    ["../../../src/karczma/_texts/en/*.json", "!**/{terminal,push,links,challenges,strategy,rulebook}.json"],
    { eager: true, import: "default" },
  ),
);
const translations = import.meta.glob<Messages>(
  [
    "../../../src/karczma/_texts/*/*.json",
    "!../../../src/karczma/_texts/en/*",
    "!**/{terminal,push,links,challenges,strategy,rulebook}.json",
  ],
  { import: "default" },
);

export async function fetchMessages(code: string): Promise<void> {
  const paths = Object.keys(translations).filter((path) => isIn(code, path));
  Object.assign(catalogues[code], ...(await Promise.all(paths.map((path) => translations[path]()))));
}
