/** The one message that stands over any screen. */

import { signal } from "@preact/signals";
import { capital } from "../i18n";

type Remedy = [label: string, run: () => void];

export const notice = signal<{ text: string; action?: Remedy } | null>(null);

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
  notice.value = { text, action: error instanceof Complaint ? error.action : undefined };
}
