import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Plugin } from "vite";
import { filesIn } from "./python.ts";

/** Writes `NAME.br` beside each script and style. aiohttp sends that to a browser that accepts Brotli. */
export function compressed(): Plugin {
  return {
    name: "compressed",
    writeBundle({ dir = "" }) {
      for (const [name, content] of filesIn(dir))
        if (/^assets\/.*\.(js|css)$/.test(name))
          writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content));
    },
  };
}
