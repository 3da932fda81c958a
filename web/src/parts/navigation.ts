/** Helpers for going to another screen, opening a game, and downloading a file. */

import { t } from "../i18n";
import type { Summary, Ticket } from "../protocol.gen";
import { spareTokens, tokens } from "../storage";
import { transport } from "../transport";
import { IS_SITE } from "../transport/connection";
import type { TableLink } from "../transport/types";
import { openOneAtATime } from "./oneAtATime";
import { showError } from "./toast";

const DOWNLOAD_MS = 10_000;
const ID_IN_A_FILE_NAME = 6;

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Returns the link to a listed game's table, with this browser's token for it. */
export const linkTo = ({ id }: Summary) => transport.table(id, tokens.signal.peek()[id]);

/** Stores a table's token, keeping the one that it replaces as a spare. Returns false if storage failed. */
export function saveToken(id: string, token: string): boolean {
  const replaced = tokens.signal.value[id];
  if (replaced && replaced !== token)
    spareTokens.update((all) => {
      const others = (all[id] ?? []).filter((spare) => spare !== token && spare !== replaced);
      return { ...all, [id]: [...others, replaced] };
    });
  return tokens.update((old) => ({ ...old, [id]: token }));
}

/** Creates or joins a game with `open`, stores its token, and goes to its table. */
export function openGame(open: () => Promise<Ticket>): void {
  openOneAtATime(async () => {
    const { id, token } = await open();
    // On the site there is no private link, so a game whose token cannot be stored would be lost.
    if (!saveToken(id, token) && IS_SITE) {
      await transport.table(id, token).remove();
      throw new Error(t("site.no_room"));
    }
    go(`game/${id}`);
  });
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export function downloadGame(link: TableLink): void {
  const name = `karczma-${link.id.slice(0, ID_IN_A_FILE_NAME) || "replay"}.json`;
  link.record().then((record) => download(name, record), showError);
}

export function playFrom(link: TableLink, moves: number): void {
  openGame(() => link.playFrom(moves));
}
