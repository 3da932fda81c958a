/** Carrying requests to a server. */

import { language } from "../i18n";
import { addressOf } from "./line";
import { watchSocket } from "./socket";
import type { Carrier } from "./types";

export const carrier: Carrier = {
  ready: async () => {},
  fetch: ({ path, token, ...rest }) =>
    fetch(addressOf(path), {
      ...rest,
      headers: { "accept-language": language.value, ...(token ? { authorization: `Bearer ${token}` } : {}) },
    }),
  watch: ({ id, token, look }, watcher) =>
    watchSocket(addressOf(`/api/games/${encodeURIComponent(id)}/socket`), token, look, watcher),
};
