/** Adds the messages about challenges. Only their screens import it, so the first page lacks them. */

import { addMessages, type Messages } from "./catalogues";

addMessages(
  import.meta.glob<Messages>("../../../src/karczma/_texts/*/challenges.json", {
    eager: true,
    import: "default",
  }),
);
