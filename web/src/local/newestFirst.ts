/** One long job at a time. The player is waiting for the newest, and may have left the others. */

interface Job {
  run(): Promise<string>;
  resolve(answer: string): void;
  reject(why: unknown): void;
}

const PUT_OFF = new Error("a newer job has come");

/** `interrupt` must reject the job under way with the given reason. That job begins anew later. */
export function newestFirst(interrupt: (why: Error) => void): (run: Job["run"]) => Promise<string> {
  const waiting: Job[] = [];

  async function work(): Promise<void> {
    for (let job = waiting.at(-1); job; job = waiting.at(-1)) {
      try {
        job.resolve(await job.run());
      } catch (error) {
        if (error === PUT_OFF) continue;
        job.reject(error);
      }
      waiting.splice(waiting.indexOf(job), 1);
    }
  }

  return (run) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ run, resolve, reject }) === 1) work();
      else interrupt(PUT_OFF);
    });
}
