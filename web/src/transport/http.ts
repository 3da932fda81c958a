/** The backend that sends the page's requests to a server. */

import { language } from "../i18n";
import { playerKey } from "../storage";
import { addressOf } from "./connection";
import { watchSocket } from "./socket";
import type { Backend } from "./types";
import { noteBuild } from "./upgrade";

export const backend: Backend = {
  ready: async () => {},
  async fetch({ path, token, ...rest }) {
    const headers = new Headers({ "accept-language": language.value });
    if (token) headers.set("authorization", `Bearer ${token}`);
    // Through a tunnel, only the server's owner and the members of its clubs may start games.
    if (rest.method === "POST") headers.set("karczma-player", playerKey.signal.peek().key ?? "");
    const response = await fetch(addressOf(path), { ...rest, headers });
    noteBuild(response);
    return response;
  },
  watch: ({ id, token, fetchUpdate }, watcher) =>
    watchSocket(addressOf(`/_/games/${encodeURIComponent(id)}/socket`), token, fetchUpdate, watcher),
};
