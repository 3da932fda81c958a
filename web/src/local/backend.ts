/** The static site's backend, which sends the page's requests to Python in a worker. */

import { proxy } from "comlink";
import { t, translate } from "../i18n";
import { backgroundError, startupProgress } from "../transport/connection";
import { type Backend, Refusal } from "../transport/types";
import { cache, cached } from "./answers";
import { download, NOT_FETCHED } from "./download";
import { keepForOffline } from "./offline";
import { SupervisedWorker } from "./supervised";
import type { PageSide, TablesApi } from "./tables.worker";
import { think, wakeBots } from "./thinkers";

const RETRY_MS = 2000;
const GATHER_MS = 50;
const NO_CONTENT = 204;
// Python checks each kind of file against its own, smaller limit. This one only protects its memory.
const MOST_BODY_KB = 512;
const KB = 1024;

/** The listener of each watch, by its number. An empty update ends a watch. */
const watches = new Map<number, (update: string) => void>();
let lastWatch = 0;
let hasRun = false;

const page: PageSide = {
  think,
  cached,
  cache,
  complain(textData) {
    backgroundError.value = new Error(translate(JSON.parse(textData)));
  },
  updated: (watch, update) => watches.get(watch)?.(update),
};

const tables = new SupervisedWorker<TablesApi>(
  () => new Worker(new URL("./tables.worker.ts", import.meta.url), { type: "module", name: "tables" }),
  async (api) => {
    startupProgress.value = hasRun ? 1 : 0;
    await api.start(await download(), proxy(page));
    startupProgress.value = null;
    if (!hasRun) keepForOffline();
    hasRun = true;
  },
  () => {
    startupProgress.value = null;
    if (hasRun) backgroundError.value = new Error(t("site.died"));
    for (const listener of [...watches.values()]) listener("");
  },
);

const ready: Backend["ready"] = () =>
  tables
    .call(async () => {})
    .catch((error: Error) => {
      const said =
        error === NOT_FETCHED ? t("site.not_fetched") : t("site.not_started", { cause: error.message });
      throw new Refusal("refused", said);
    });

const fetch: Backend["fetch"] = async ({ method, path, token = "", body = "", signal, isSlow }) => {
  if (body instanceof Blob && body.size > MOST_BODY_KB * KB) {
    const _text = { key: "too_large", values: { limit: MOST_BODY_KB } };
    return new Response(JSON.stringify({ _text }), { status: 413 });
  }
  const answer = await new Promise<string>((resolve, reject) => {
    signal.onabort = () => {
      reject(signal.reason);
      if (signal.reason.name === "TimeoutError" && !isSlow) tables.restart(signal.reason);
    };
    tables.call((api) => api.answer(method, path, token, body)).then(resolve, reject);
  }).finally(() => {
    signal.onabort = null;
  });
  const status = Number.parseInt(answer, 10);
  return new Response(status === NO_CONTENT ? null : answer.slice(answer.indexOf(" ")), { status });
};

const watch: Backend["watch"] = ({ id, token = "", fetchUpdate }, watcher) => {
  const arrived: string[] = [];
  let number = 0;
  let wanted = true;

  function disconnect() {
    const old = number;
    if (watches.delete(old) && tables.isAlive) tables.call((api) => api.unwatch(old)).catch(() => {});
  }

  function onDisconnect(delay: number) {
    disconnect();
    watcher.connection(false);
    setTimeout(() => wanted && connect(), delay);
  }

  /** Collects updates briefly and hands them over together, since bots move in bursts. */
  function onMessage(update: string) {
    if (!update) return onDisconnect(0);
    const handOver = () => wanted && watcher.updates(arrived.splice(0).map((text) => JSON.parse(text)));
    if (arrived.push(update) === 1) setTimeout(handOver, GATHER_MS);
  }

  async function connect() {
    const found = await fetchUpdate().catch((refusal: Refusal) => refusal);
    if (!wanted) return;
    if (found instanceof Refusal) {
      if (found.kind === "gone") return watcher.gone(found.message);
      backgroundError.value = found;
      return onDisconnect(RETRY_MS);
    }
    watcher.connection(true);
    watcher.updates([found]);
    number = ++lastWatch;
    watches.set(number, onMessage);
    tables.call((api) => api.watch(number, id, token)).catch(() => {});
    if (found.players.some(({ bot }) => bot)) wakeBots();
  }

  connect();
  return () => {
    wanted = false;
    disconnect();
  };
};

export const backend: Backend = { ready, fetch, watch };

// Python is started at once, since any screen will soon need it.
ready().catch((refusal) => {
  backgroundError.value = refusal;
});
