/** Follows a table over a WebSocket, and reconnects after a lost connection or a phone's sleep. */

import type { Hello, Update } from "../protocol.gen";
import { reachable } from "./connection";
import { Refusal, type Watcher } from "./types";
import { reloadSoon } from "./upgrade";

const PING_MS = 20_000;
const SILENCE_MS = 6_000;
const GATHER_MS = 50;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;

/**
 * Returns the wait before reconnecting. It is randomised, so that a restarted server's clients do not come
 * at once.
 */
function retryDelay(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.75 + Math.random() / 2);
}

/**
 * Says whether the page is hidden, since the server sends no push notification to somebody who is looking.
 */
const helloMessage = (token?: string) => JSON.stringify({ token, hidden: document.hidden } satisfies Hello);

/**
 * Watches a table until the returned function is called. It fetches before connecting, since a failed
 * socket gives no reason.
 */
export function watchSocket(
  address: string,
  token: string | undefined,
  fetchUpdate: () => Promise<Update>,
  watcher: Watcher,
): () => void {
  const arrived: Update[] = [];
  const listeners = new AbortController();
  let socket: WebSocket | null = null;
  let failures = 0;
  let timer = 0;
  let revision = 0;

  function after(delay: number, run: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(run, delay);
  }

  function disconnect() {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = null;
  }

  function onDisconnect() {
    disconnect();
    watcher.connection(false);
    after(retryDelay(failures++), connect);
  }

  /** Asks for an update and expects an answer, since a phone that has slept may hold a dead socket. */
  function ping() {
    if (document.hidden && !socket) return;
    if (socket?.readyState === WebSocket.OPEN) socket.send(helloMessage());
    if (socket) after(SILENCE_MS, onDisconnect);
    else after(0, connect);
  }

  /** Collects updates briefly and hands them over together, since bots move in bursts. */
  function onUpdate(update: Update) {
    failures = 0;
    reachable.value = true;
    watcher.connection(true);
    after(PING_MS, ping);
    revision = update.revision;
    const first = arrived.push(update) === 1;
    if (first) setTimeout(() => listeners.signal.aborted || watcher.updates(arrived.splice(0)), GATHER_MS);
  }

  async function connect() {
    const known = revision;
    const found = await fetchUpdate().catch((refusal: Refusal) => refusal);
    if (listeners.signal.aborted) return;
    if (found instanceof Refusal) return found.kind === "gone" ? watcher.gone(found.message) : onDisconnect();
    // A lower revision means a restored backup. The session ignores older updates, so the page must reload.
    if (found.revision < known) reloadSoon();
    watcher.updates([found]);
    disconnect();
    const opened = new WebSocket(address.replace("http", "ws"));
    opened.onopen = () => opened.send(helloMessage(token));
    opened.onclose = onDisconnect;
    // The first message is whole. Later ones leave out the parts that have not changed.
    let latest = found;
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      latest = { ...latest, ...JSON.parse(data) };
      onUpdate(latest);
    };
    socket = opened;
    after(SILENCE_MS, onDisconnect);
  }

  document.addEventListener("visibilitychange", ping, listeners);
  addEventListener("online", ping, listeners);
  addEventListener("offline", onDisconnect, listeners);
  connect();
  return () => {
    listeners.abort();
    clearTimeout(timer);
    disconnect();
  };
}
