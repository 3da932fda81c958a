import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { complain } from "../parts/notice";

/** `isWanted` turns false once the screen that started the task has been left. */
type Task = (isWanted: () => boolean) => Promise<void>;

/** Runs a task unless one is under way, so that a second tap during a slow request does nothing. */
export function useOneAtATime(): [busy: boolean, run: (task: Task) => void] {
  const [busy, setBusy] = useState(false);
  // The state reaches the buttons only with the next drawing.
  const now = useRef({ busy: false, shown: true }).current;
  useLayoutEffect(
    () => () => {
      now.shown = false;
    },
    [],
  );
  const mark = (value: boolean) => {
    now.busy = value;
    setBusy(value);
  };
  const run = (task: Task) => {
    if (now.busy) return;
    mark(true);
    task(() => now.shown)
      .catch(complain)
      .finally(() => mark(false));
  };
  return [busy, run];
}
