/** Parses the page's own links, even after a chat app or a mail program has mangled them. */

import { ID_PATTERN } from "../protocol.gen";

const TOKEN_LENGTH = 32;
const GAME_ID = new RegExp(`^${ID_PATTERN}$`);

/** Returns the parts of a link's path behind the `#`, without any punctuation or query that follows. */
export function pathIn(text: string): string[] {
  // A set is never shared by a link, and the path to one of its fields holds dots.
  if (text.startsWith("#/sets/")) return text.split("/").slice(1);
  const decoded = text.replace(/%(?:25)*(23|2F)/gi, (_, code) => decodeURIComponent(`%${code}`));
  const path =
    decoded.match(/#(?:\/|(?=join\/|seat\/|game\/|beat\/|replay\/))(\w[\w/-]*)/)?.[1].split("/") ?? [];
  // Markdown's emphasis leaves `_` behind. Only a token can end in that, and its length is known.
  const isToken = (index: number) => path[0] === "seat" && index === 2;
  return path.map((part, index) =>
    isToken(index) ? part.slice(0, TOKEN_LENGTH) : part.replace(/[_-]+$/, ""),
  );
}

export const isGameId = (text = "") => GAME_ID.test(text);

/** Says whether the path is an invitation, a private link or a spectator's link. */
export const leadsToATable = ([screen]: string[]) => ["join", "seat", "game"].includes(screen);

/** Says whether the path holds a whole game: a score to beat or a replay. */
export const holdsAGame = ([screen]: string[]) => ["beat", "replay"].includes(screen);
