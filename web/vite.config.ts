import { defaultClientConditions, defineConfig, type Rolldown } from "vite";
import { compressed } from "./build/compressed.ts";
import { icons } from "./build/icons.ts";
import { installable } from "./build/installable.ts";
import { licenceFile } from "./build/licences.ts";
import { python } from "./build/python.ts";

/** The scenery comes with the page, so that no room or upgrade appears before its picture. */
const isScenery = (file: string) => /\/art\/.*\.svg$/.test(file) && !file.endsWith("/inn.svg");

/** Names one script for all the files of a language that the page fetches when that language is wanted. */
const translationChunk: Rolldown.OutputOptions["manualChunks"] = (id, chunking) => {
  const language = /\/_texts\/(\w+)\//.exec(id)?.[1];
  return language && chunking.getModuleInfo(id)?.dynamicImporters.length ? `texts-${language}` : null;
};

/** The mode "site" is for tools/make_site.py, which has gathered Python's side in a folder. `server` is for tools/dev.py. */
export default defineConfig(({ mode }) => {
  const gathered = mode === "site" ? process.env.KARCZMA_GATHERED : undefined;
  return {
    base: "./",
    plugins: [
      icons(),
      licenceFile(gathered),
      gathered ? python(gathered) : compressed(),
      installable(!!gathered),
    ],
    resolve: { conditions: [mode, ...defaultClientConditions] },
    worker: { format: "es" },
    oxc: { jsx: { importSource: "preact" } },
    server: {
      host: "127.0.0.1",
      proxy: { "^/(api|_)/": { target: process.env.KARCZMA_DEV_SERVER, ws: true } },
    },
    build: {
      // The oldest browsers, as docs/table.md states them.
      target: ["chrome113", "edge113", "firefox115", "safari16.4", "ios16.4"],
      outDir: "../src/karczma/_server/page",
      assetsInlineLimit: isScenery,
      chunkSizeWarningLimit: 700,
      rollupOptions: { output: { manualChunks: translationChunk } },
      modulePreload: { polyfill: false },
    },
  };
});
