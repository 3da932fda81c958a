/** Starting Python in a worker, from what the page has downloaded. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import { type Files, fileIn, split } from "./archive";

export interface Download {
  /** Compressed here, since a plain file host may not do it. */
  archive: Blob;
  /** The address of Pyodide's own script. */
  script: string;
}

const PACKAGES = "packages/";

export async function unpack({ archive }: Download): Promise<Files> {
  const inflated = archive.stream().pipeThrough(new DecompressionStream("gzip"));
  return split(await new Response(inflated).arrayBuffer());
}

export async function startPython({ script }: Download, files: Files): Promise<PyodideAPI> {
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(fileIn(files, "pyodide.asm.wasm"))) throw new Error("this browser is too old");
  // It asks for its files by address. They are here already, and it must reach for nothing else.
  globalThis.fetch = async (address) =>
    new Response(fileIn(files, String(address).split("/").at(-1) ?? ""), {
      headers: { "content-type": "application/wasm" },
    });
  const python = await loadPyodide({
    indexURL: "/",
    createPyodideModule: (await import(/* @vite-ignore */ script)).default,
    fsInit: async (disk, { sitePackages }) => {
      for (const [name, content] of files) {
        if (!name.startsWith(PACKAGES)) continue;
        const path = `${sitePackages}/${name.slice(PACKAGES.length)}`;
        disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        disk.writeFile(path, content);
      }
    },
  });
  // A phone has little memory, and Pyodide still holds the function.
  files.clear();
  return python;
}

/** The page waits for this lock, and so hears of a worker's end, which raises no event. */
export function holdWhileAlive(lock: string): Promise<void> {
  return new Promise((held) => {
    if (!navigator.locks) return held();
    navigator.locks.request(lock, () => new Promise(() => held())).catch(() => held());
  });
}
