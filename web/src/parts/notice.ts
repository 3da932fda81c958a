/** The one message that stands over any screen. */

import { signal } from "@preact/signals";
import { capital } from "../i18n";

export const notice = signal<{ text: string; action?: [label: string, run: () => void] } | null>(null);

export function complain(error: unknown): void {
  notice.value = { text: capital(error instanceof Error ? error.message : String(error)) };
}
