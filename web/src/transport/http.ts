/** The tables of a server, over HTTP. */

import { language, t } from "../i18n";
import {
  type Again,
  type Failure,
  type HeldTokens,
  type Link,
  MOST_LISTED,
  type Summary,
  type Update,
} from "../protocol.gen";
import { watchSocket } from "./socket";
import { Refusal, type TableLink, type Transport } from "./types";

const PATIENCE_MS = 20_000;
const ANALYSIS_PATIENCE_MS = 600_000;
const GONE = [401, 404];

interface Options {
  body?: unknown;
  token?: string;
  method?: string;
  patience?: number;
}

async function request(path: string, { body, token, method, patience }: Options): Promise<Response> {
  let response: Response;
  try {
    response = await fetch(path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: { "accept-language": language.value, ...(token ? { authorization: `Bearer ${token}` } : {}) },
      body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patience ?? PATIENCE_MS),
    });
  } catch {
    throw new Refusal("unreachable", t("error.offline"));
  }
  if (response.ok) return response;
  const failure: Partial<Failure> = await response.json().catch(() => ({}));
  const message = failure.detail ?? t("error.server", { status: response.status });
  throw new Refusal(GONE.includes(response.status) ? "gone" : "refused", message, failure._code);
}

async function call<T>(path: string, options: Options = {}): Promise<T> {
  const response = await request(path, options);
  return response.json().catch(() => {
    throw new Refusal("unreachable", t("error.offline")); // the answer was cut off
  });
}

function table(id: string, token?: string): TableLink {
  const api = `/api/games/${encodeURIComponent(id)}`;
  const ask = <T>(path: string, options?: Options) =>
    call<T>(`/_/games/${encodeURIComponent(id)}${path}`, { token, ...options });
  const look = () => ask<Update>("");
  return {
    id,
    token,
    look,
    watch: (watcher) => watchSocket(`${api}/socket`, { token }, look, watcher),
    layout: () => ask("/layout"),
    send: (command) => ask("/commands", { body: command }),
    questions: () => ask("/questions"),
    story: () => ask("/story"),
    position: (moves) => ask(`/positions/${moves}`),
    hints: () => ask("/hints"),
    suggestion: () => ask("/suggestion"),
    analysis: () => ask("/analysis", { patience: ANALYSIS_PATIENCE_MS }),
    invitation: () => ask("/invite"),
    join: (body) => call(`${api}/join`, { body }),
    rematch: () => ask("/again", { body: {} satisfies Again }),
    playFrom: (at) => ask("/again", { body: { at } satisfies Again }),
    record: async () => (await request(`${api}/record`, { token })).blob(),
    remove: async () => {
      await request(api, { token, method: "DELETE" });
    },
  };
}

async function list(tokens: Record<string, string>): Promise<Summary[]> {
  const held = Object.entries(tokens);
  const games: Summary[] = [];
  for (let from = 0; from < held.length; from += MOST_LISTED) {
    const body: HeldTokens = { tokens: Object.fromEntries(held.slice(from, from + MOST_LISTED)) };
    games.push(...(await call<Summary[]>("/_/list", { body })));
  }
  return games;
}

export const httpTransport: Transport = {
  table,
  list,
  create: (body) => call("/api/games", { body }),
  open: (body) => call("/_/open", { body }),
  qrCode: (text) => call("/_/qr", { body: { text } satisfies Link }),
  shippedSet: () => call("/_/sets/shipped"),
  checkSet: (set) => call("/_/sets/check", { body: { set } }),
  importSet: (body) => call("/_/sets/import", { body }),
  readRows: (text) => call("/_/sets/rows", { body: new Blob([text]) }),
};
