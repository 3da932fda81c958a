/** The page's requests to the host. A server and the site's worker answer the same routes. */

import { backend } from "#backend";
import {
  type Again,
  type ClaimStatus,
  type Comparison,
  type ComponentSet,
  type Device,
  type Effort,
  type FullLog,
  type HeldTokens,
  type HintRequest,
  type ImportedGame,
  type Keyring,
  type KeyringRequest,
  type Link,
  MOST_LISTED,
  type NewClaim,
  type NewDaily,
  type NewGame,
  type NewKey,
  type NewLesson,
  type NewSeatLink,
  type OwnerCode,
  type OwnersKey,
  type PushKey,
  type QrCode,
  type ServerAddress,
  type SetCheck,
  type SetDescription,
  type Sheet,
  type SheetReading,
  type Subscribing,
  type Subscription,
  type Summary,
  type Ticket,
  type Trial,
  type TrialSetup,
  type TrialState,
  type Update,
} from "../protocol.gen";
import { flagIfSlow, reachable } from "./connection";
import { isWebPage, refusalOf, unreachable } from "./refusals";
import type { Refusal, TableLink } from "./types";
import { postponeReload } from "./upgrade";

const TIMEOUT_MS = 20_000;
const SLOW_TIMEOUT_MS = 600_000;

interface Options {
  body?: unknown;
  token?: string;
  key?: string;
  method?: string;
  /** Whether it is expected to be slow. Its screen then says so, and it has a longer time limit. */
  isSlow?: boolean;
  /** Lets the player cancel the request, which then has no time limit. */
  signal?: AbortSignal;
}

async function exchange<T>(
  path: string,
  options: Options,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const { body, token, key, isSlow, signal } = options;
  const method = options.method ?? (body === undefined ? "GET" : "POST");
  // The answer may hold a token that cannot be issued again, so the page must not reload before it arrives.
  const allowReload = method === "GET" ? null : postponeReload();
  let failure: Refusal;
  try {
    const response = await backend.fetch({
      path,
      token,
      key,
      isSlow,
      method,
      body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(isSlow ? SLOW_TIMEOUT_MS : TIMEOUT_MS),
    });
    if (response.ok && !isWebPage(response)) {
      reachable.value = true;
      return await read(response);
    }
    failure = await refusalOf(response);
  } catch {
    failure = unreachable();
  } finally {
    allowReload?.();
  }
  if (!signal?.aborted) reachable.value = failure.kind !== "unreachable";
  throw failure;
}

export async function call<T>(
  path: string,
  options: Options = {},
  read = (response: Response): Promise<T> => response.json(),
): Promise<T> {
  await backend.ready();
  const answered = exchange(path, options, read);
  return options.isSlow ? answered : flagIfSlow(answered);
}

const nothing = async () => {};

function table(id: string, token?: string): TableLink {
  const api = `/api/games/${encodeURIComponent(id)}`;
  const ask = <T>(path: string, options?: Options) =>
    call<T>(`/_/games/${encodeURIComponent(id)}${path}`, { token, ...options });
  const fetchUpdate = () => ask<Update>("");
  return {
    id,
    token,
    fetchUpdate,
    watch: (watcher) => backend.watch({ id, token, fetchUpdate }, watcher),
    layout: () => ask("/layout"),
    send: (command) => ask("/commands", { body: command }),
    questions: () => ask("/questions"),
    fullLog: () => ask("/log"),
    positions: (first, count) => ask(`/positions/${first}?count=${count}`),
    hints: (at) => ask("/hints", { body: { at } satisfies HintRequest, isSlow: true }),
    suggestion: (signal) => ask("/suggestion", { signal }),
    analysis: () => ask("/analysis", { isSlow: true }),
    analysisProgress: () => ask("/analysis/progress", { isSlow: true }),
    invitation: () => ask("/invite"),
    checkInvitation: (body) => ask("/invite", { body }),
    join: (body) => call(`${api}/join`, { body }),
    rematch: () => ask("/again", { body: {} satisfies Again }),
    playFrom: (at) => ask("/again", { body: { at } satisfies Again }),
    record: () => call(`${api}/record`, { token }, (response) => response.blob()),
    remove: () => call(api, { token, method: "DELETE" }, nothing),
  };
}

/** Splits the tokens into batches that each fit in one request. */
function* inBatches(tokens: Record<string, string>): Generator<HeldTokens> {
  const held = Object.entries(tokens);
  for (let from = 0; from < held.length; from += MOST_LISTED)
    yield { tokens: Object.fromEntries(held.slice(from, from + MOST_LISTED)) };
}

async function list(tokens: Record<string, string>): Promise<Summary[]> {
  const games: Summary[] = [];
  for (const body of inBatches(tokens)) games.push(...(await call<Summary[]>("/_/list", { body })));
  return games;
}

const push = {
  key: () => call<PushKey>("/_/push", { isSlow: true }),
  async subscribe(subscription: Subscription, tokens: Record<string, string>) {
    for (const batch of inBatches(tokens)) {
      const body: Subscribing = { ...batch, subscription };
      await call("/_/push", { body, isSlow: true }, nothing);
    }
  },
  end: (body: Device) => call("/_/push/end", { body }, nothing),
};

export const transport = {
  table,
  list,
  push,
  create: (body: NewGame) => call<Ticket>("/api/games", { body }),
  lesson: (body: NewLesson) => call<Ticket>("/_/lesson", { body }),
  daily: (body: NewDaily) => call<Ticket>("/_/daily", { body }),
  trial: {
    setup: (body: Trial) => call<TrialSetup>("/_/trial/setup", { body, isSlow: true }),
    // The first request may have to wait for its puzzle to be generated.
    state: (body: Trial) => call<TrialState>("/_/trial/state", { body, isSlow: !body.actions?.length }),
    fullLog: (body: Trial) => call<FullLog>("/_/trial/log", { body }),
    comparison: (body: Trial) => call<Comparison>("/_/trial/comparison", { body, isSlow: true }),
  },
  effort: () => call<Effort>("/_/effort"),
  open: (savedGame: Blob) => call<Ticket>("/_/open", { body: savedGame }),
  importGame: (body: ImportedGame) => call<Ticket>("/_/import", { body }),
  /** Asks one of the server's routes for clubs. Their types are in `club/routes.ts`. */
  askClubs: <T>(path: string, options?: Options) =>
    call<T>(`/_/clubs${path}`, options, async (response) => JSON.parse((await response.text()) || "null")),
  keys: {
    keyring: (key: string, body: KeyringRequest) => call<Keyring>("/_/keyring", { key, body }),
    replace: (body: NewKey) => call("/_/keyring/replace", { body, isSlow: true }, nothing),
    ofOwner: (body: OwnerCode) => call<OwnersKey>("/_/owner", { body }),
    share: () => call("/_/share", { method: "POST" }, nothing),
    claimSeat: (id: string, body: NewClaim) => call<ClaimStatus>(`/_/games/${id}/claim`, { body }),
    newSeatLink: ({ id, token }: TableLink, body: NewSeatLink) =>
      call<Ticket>(`/_/games/${id}/seat-link`, { body, token }),
  },
  address: () => call<ServerAddress>("/_/address"),
  qrCode: (text: string) => call<QrCode>("/_/qr", { body: { text } satisfies Link }),
  shippedSet: () => call<SetDescription>("/_/sets/shipped"),
  checkSet: (set: ComponentSet) => call<SetCheck>("/_/sets/check", { body: { set } }),
  importSet: (file: Blob) => call<ComponentSet>("/_/sets/import", { body: file }),
  splitRows: (text: string) => call<Sheet>("/_/sets/rows", { body: new Blob([text]) }),
  readSheet: (body: Sheet) => call<SheetReading>("/_/sets/sheet", { body }),
};
