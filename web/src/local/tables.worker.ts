/** The worker in which `_local/tables.py` hosts the site's tables. */

import { expose, proxy } from "comlink";
import { type queries, query } from "./database";
import { type Download, holdWhileAlive, startPython, unpack } from "./python";
import type { Report } from "./thinking.worker";

/** `slow` and `cached` share the worker for long jobs. The answers of `cached` are kept. */
export type Pool = "bots" | "slow" | "cached";

/** The functions that the page provides to this worker. */
export interface PageSide {
  think(pool: Pool, job: string, report?: Report): Promise<string>;
  cached(key: string): Promise<string>;
  cache(key: string, answer: string): Promise<void>;
  complain(textData: string): void;
  /** An empty update says that no more will come. */
  updated(watch: number, update: string): void;
}

interface LocalHost {
  answer(method: string, path: string, token: string, body: Uint8Array): Promise<string>;
  watch(watch: number, id: string, token: string): void;
  unwatch(watch: number): void;
  look_again(): void;
}

const WRITES = ["save", "remove"];
const LOOK_AGAIN_MS = 3000;

const otherTabs = new BroadcastChannel("karczma");
let host: LocalHost;

/**
 * Implements `Browser` of `_local/browser.py`. Python cannot take a Comlink proxy, which seems to have
 * every method.
 */
const browser = (page: PageSide) => ({
  async think(pool: Pool, job: string, report?: Report): Promise<string> {
    // Python frees its callback once this returns, and a last report may arrive after that.
    let listener = report;
    const answer = await page.think(pool, job, report && proxy((done: number) => listener?.(done)));
    listener = undefined;
    return answer;
  },
  cached: async (key: string) => await page.cached(key),
  cache: async (key: string, answer: string) => await page.cache(key, answer),
  complain: (textData: string) => void page.complain(textData),
  updated: (watch: number, update: string) => void page.updated(watch, update),
  async query(name: keyof typeof queries, values: string): Promise<string> {
    const answer = await query(name, JSON.parse(values));
    if (WRITES.includes(name)) otherTabs.postMessage(null);
    return JSON.stringify(answer);
  },
});

const tablesApi = {
  holdWhileAlive,
  async start(download: Download, page: PageSide): Promise<void> {
    const python = await startPython(download, await unpack(download));
    host = python.pyimport("karczma._local.tables").LocalHost(browser(page));
    otherTabs.onmessage = () => host.look_again();
    setInterval(() => host.look_again(), LOOK_AGAIN_MS);
  },
  async answer(method: string, path: string, token: string, body: Blob | string) {
    const content = typeof body === "string" ? new TextEncoder().encode(body) : await body.arrayBuffer();
    return await host.answer(method, path, token, new Uint8Array(content));
  },
  watch: (watch: number, id: string, token: string) => host.watch(watch, id, token),
  unwatch: (watch: number) => host.unwatch(watch),
};

export type TablesApi = typeof tablesApi;
expose(tablesApi);
