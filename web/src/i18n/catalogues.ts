/** The messages, which the page shares with Python. Those that only Python shows are not bundled. */

import { LANGUAGES } from "../protocol.gen";

export type Messages = Record<string, string>;

export const catalogues: Record<string, Messages> = Object.fromEntries(LANGUAGES.map((code) => [code, {}]));

/** Adds each file's messages to the catalogue of the language that its path names. */
export function addMessages(files: Record<string, Messages>): void {
  for (const [path, messages] of Object.entries(files))
    for (const code of LANGUAGES)
      if (path.includes(`/_texts/${code}/`)) Object.assign(catalogues[code], messages);
}

addMessages(
  import.meta.glob<Messages>(
    [
      "../../../src/karczma/_texts/*/*.json",
      "!**/terminal.json",
      "!**/push.json",
      "!**/links.json",
      "!**/challenges.json",
      "!**/strategy.json",
      "!**/rulebook.json",
    ],
    { eager: true, import: "default" },
  ),
);
