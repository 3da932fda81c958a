/** Adds the messages about links that hold a game. Only their screens import it, so the first page lacks them. */

import { addMessages, type Messages } from "./catalogues";

addMessages(
  import.meta.glob<Messages>("../../../src/karczma/_texts/*/links.json", { eager: true, import: "default" }),
);
