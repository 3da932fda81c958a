/** The one message that stands over any screen. */

import { effect, signal } from "@preact/signals";
import { capital, t } from "../i18n";
import { IS_SITE, reachable, trouble } from "../transport/line";
import { Refusal } from "../transport/types";

type Remedy = [label: string, run: () => void];

export const notice = signal<{ text: string; action?: Remedy; offline: boolean } | null>(null);

/** An error that offers a way out. */
export class Complaint extends Error {
  constructor(
    message: string,
    readonly action: Remedy,
  ) {
    super(message);
  }
}

export function complain(error: unknown): void {
  const text = capital(error instanceof Error ? error.message : String(error));
  const action = error instanceof Complaint ? error.action : undefined;
  // The site's worker is back within a second or two: too soon to have read why it was gone.
  const offline = !IS_SITE && error instanceof Refusal && error.kind === "unreachable";
  notice.value = { text, action, offline };
}

export function complainWithRetry(error: Error, retry: () => void): void {
  complain(new Complaint(error.message, [t("retry"), retry]));
}

effect(() => {
  if (reachable.value && notice.peek()?.offline) notice.value = null;
});

effect(() => {
  if (trouble.value) complain(trouble.value);
});
