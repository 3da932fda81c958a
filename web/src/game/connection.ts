/** Keeping up with the server: the socket, catching up, and sending moves. */

import { batch } from "@preact/signals";
import { complain, notice, Refused } from "../api";
import { t } from "../i18n";
import type { Answer, Box, GameEvent, Orders, Story } from "../types";
import { kit } from "../words";
import { herald } from "./Herald";
import {
  answer,
  box,
  busy,
  connected,
  gameId,
  held,
  live,
  log,
  ofGame,
  page,
  reset,
  scene,
  sketch,
  sketching,
  token,
} from "./state";

const PING_MS = 20_000;
const GATHER_MS = 50;
const SILENCE_MS = 6_000;
const LONGEST_RETRY_MS = 5_000;

/** One click serves everything, also past the questions on the way. */
let servingOn = false;

function extendLog(whole: GameEvent[][]): void {
  if (log.value.length) herald(whole.slice(log.value.length));
  log.value = whole;
}

async function readStory(): Promise<void> {
  const id = gameId.value;
  const story = await ofGame<Story>("/story").catch(() => null);
  if (!story || id !== gameId.value) return;
  if (story.revision < page().revision) return readStory();
  extendLog(story.log);
}

export function accept(next: Answer): void {
  const before = answer.value;
  const { revision, news, news_from } = next._page;
  if (before && revision < before._page.revision) return;
  // Our own move comes twice, as the answer and over the socket: it is drawn once.
  const presence = ({ _page }: Answer) => JSON.stringify([_page.revision, _page.chairs, _page.away === null]);
  if (before && log.value.length && presence(before) === presence(next)) {
    playOn();
    return;
  }
  batch(() => {
    answer.value = next;
    if (before?.version !== next.version && !sketch.value) held.value = null;
    if (!next._page.ahead?.sketch) sketching.value = false;
    if (before?._page.revision === revision && log.value.length) return;
    if (before?._page.revision === revision - 1 && log.value.length > news_from)
      extendLog([...log.value.slice(0, news_from + 1), ...news]);
    else readStory();
  });
  playOn();
}

/** Forced moves play themselves; but `ready` and `end` close a stage, and stay the player's. */
function playOn(): void {
  const { legal, view, _page } = live();
  if (busy.value || _page.by_orders) return;
  const rest = _page.aids?.serve_all ?? [];
  if (!view.question && (!rest.length || _page.aids?.pause)) servingOn = false;
  if (servingOn && rest.length) send(rest);
  else if (legal.length === 1 && legal[0] !== "end" && legal[0] !== "ready") send(legal);
}

export async function serveAll(): Promise<void> {
  servingOn = true;
  await send(scene().aids.serve_all ?? []);
}

/** Takes `back` moves back, then plays. Resolves to whether the server stored it. */
export async function send(moves: string[], back = 0): Promise<boolean> {
  if (busy.value) return false;
  if (back) servingOn = false;
  if (sketch.value) {
    const planned = sketch.value.aids.planned ?? [];
    return leaveOrders({ plan: [...planned.slice(0, planned.length - back), ...moves] });
  }
  return post("/steps", { version: live().version, back, moves });
}

export function leaveOrders(change: Partial<Orders>): Promise<boolean> {
  const ahead = page().ahead;
  return post("/orders", { seat: ahead?.seat, orders: { ...ahead?.orders, ...change } });
}

export async function post(path: string, body: object): Promise<boolean> {
  const id = gameId.value;
  busy.value = true;
  notice.value = null;
  const result = await ofGame<Answer>(path, body).catch((error: Refused) => error);
  if (id !== gameId.value) return false;
  batch(() => {
    busy.value = false;
    held.value = null;
    if (result instanceof Refused) refused(result);
    else {
      accept(result);
      playOn(); // the socket may have brought a newer table while we were busy
    }
  });
  return !(result instanceof Refused);
}

function refused(error: Refused): void {
  servingOn = false;
  const back = page().aids?.to_planning;
  if (error.code === "stale") ofGame<Answer>("").then(accept, complain);
  else if (error.code === "behind_bonus" && back)
    notice.value = { text: t("plan.refused"), action: [t("plan.back"), () => send([], back)] };
  else complain(error);
}

/** Follows a game until the returned function is called. `gone` is told if that cannot be done. */
export function follow(id: string, gone: (why: string) => void): () => void {
  reset(id);
  servingOn = false;
  let socket: WebSocket | null = null;
  let stopped = false;
  const arrived: Answer[] = [];
  let failures = 0;
  let timer = 0;
  const after = (delay: number, run: () => void) => {
    clearTimeout(timer);
    timer = window.setTimeout(run, delay);
  };
  const hangUp = () => {
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = null;
  };
  const dropped = () => {
    hangUp();
    connected.value = false;
    after(Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS) * (0.75 + Math.random() / 2), connect);
  };
  // A phone that slept may hold a dead socket without knowing: ask, and expect an answer.
  const ping = () => {
    if (document.hidden && !socket) return;
    if (socket?.readyState === WebSocket.OPEN) socket.send("{}");
    if (socket) after(SILENCE_MS, dropped);
    else after(0, connect);
  };

  async function connect() {
    try {
      const [printed, first] = await Promise.all([box.value ?? ofGame<Box>("/box"), ofGame<Answer>("")]);
      if (stopped) return;
      batch(() => {
        kit.value = box.value = printed;
        accept(first);
      });
    } catch (error) {
      if (stopped) return;
      return error instanceof Refused && [401, 404].includes(error.status) ? gone(error.message) : dropped();
    }
    hangUp();
    const line = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${id}/socket`);
    socket = line;
    line.onopen = () => line.send(JSON.stringify({ token: token() }));
    line.onclose = dropped;
    line.onmessage = ({ data }) => {
      failures = 0;
      connected.value = true;
      after(PING_MS, ping);
      // Bots move in bursts: a frame is drawn first, and then all that has come is drawn as one.
      if (arrived.push(JSON.parse(data)) > 1) return;
      setTimeout(
        () =>
          batch(() => {
            for (const next of arrived.splice(0)) if (!stopped) accept(next);
          }),
        GATHER_MS,
      );
    };
    after(SILENCE_MS, dropped);
  }

  const listeners = new AbortController();
  document.addEventListener("visibilitychange", ping, listeners);
  addEventListener("online", ping, listeners);
  addEventListener("offline", dropped, listeners);
  connect();
  return () => {
    stopped = true;
    listeners.abort();
    clearTimeout(timer);
    hangUp();
    if (gameId.value === id) gameId.value = "";
  };
}
