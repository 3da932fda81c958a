/** The backend that sends the page's requests to a server. */

import { language } from "../i18n";
import { playerKey } from "../storage";
import { addressOf } from "./connection";
import { watchSocket } from "./socket";
import type { Backend } from "./types";
import { noteBuild } from "./upgrade";

export const backend: Backend = {
  ready: async () => {},
  async fetch({ path, token, key = playerKey.signal.peek().key, ...rest }) {
    const headers = new Headers({ "accept-language": language.value });
    if (token) headers.set("authorization", `Bearer ${token}`);
    if (key) headers.set("karczma-player", key);
    const response = await fetch(addressOf(path), { ...rest, headers });
    noteBuild(response);
    return response;
  },
  watch: ({ id, token, fetchUpdate }, watcher) =>
    watchSocket(addressOf(`/_/games/${encodeURIComponent(id)}/socket`), token, fetchUpdate, watcher),
};
