/** Leaving a screen: for another one, or with a file. */

import type { Ticket } from "../protocol.gen";
import { tokens } from "../storage";
import type { TableLink } from "../transport/types";
import { complain } from "./notice";

const DOWNLOAD_MS = 10_000;
const ID_IN_A_FILE_NAME = 6;

export function go(path: string): void {
  location.hash = `#/${path}`;
}

export function sitDown({ id, token }: Ticket): void {
  tokens.update((old) => ({ ...old, [id]: token }));
  go(`game/${id}`);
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
  const name = `karczma-${link.id.slice(0, ID_IN_A_FILE_NAME)}.json`;
  link.record().then((record) => download(name, record), complain);
}

export function playFrom(link: TableLink, moves: number): void {
  link.playFrom(moves).then(sitDown, complain);
}
