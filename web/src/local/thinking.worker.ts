/** The worker in which bots and the coach think, so that the tables never wait for them. */

import { expose } from "comlink";
import type { PyBuffer } from "pyodide/ffi";
import { type Files, fileIn } from "./archive";
import { ARRAYS, Network, type Weights } from "./network";
import { type Download, holdWhileAlive, startPython, unpack } from "./python";

/** Receives the share of a job that is done, from 0 to 1. */
export type Report = (done: number) => void;

let runJob: (job: string, report: Report) => string;

/** Returns the function with which `_local/thinking.py` evaluates one network. */
function evaluatorOf(files: Files, name: string) {
  const array = (key: string) => new Float32Array(fileIn(files, `networks/${name}/${key}`).slice().buffer);
  const network = new Network(Object.fromEntries(ARRAYS.map((key) => [key, array(key)])) as Weights);
  return (rows: PyBuffer, head: number, output: PyBuffer) => {
    const [from, to] = [rows.getBuffer("u8"), output.getBuffer("f32")];
    network.points(from.data as Uint8Array, head, to.data as Float32Array);
    from.release();
    to.release();
  };
}

const thinker = {
  holdWhileAlive,
  async start(download: Download): Promise<void> {
    const files = await unpack(download);
    const networks = [evaluatorOf(files, "value"), evaluatorOf(files, "promise")];
    runJob = (await startPython(download, files)).pyimport("karczma._local.thinking").start(...networks);
  },
  // The report is wrapped, since Python cannot take a Comlink proxy.
  think: (job: string, report?: Report) => runJob(job, (done) => void report?.(done)),
};

export type Thinker = typeof thinker;
expose(thinker);
