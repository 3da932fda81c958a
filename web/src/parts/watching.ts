import { useEffect, useState } from "preact/hooks";
import type { Update } from "../protocol.gen";
import { transport } from "../transport";

/** Follows a table as a spectator, for a screen that has no session. Returns null until it has loaded. */
export function useWatchedTable(id: string): Update | null {
  const [update, setUpdate] = useState<Update | null>(null);
  useEffect(() => {
    const newer = (known: Update | null, next: Update) =>
      known && known.revision > next.revision ? known : next;
    return transport.table(id).watch({
      updates: (updates) => setUpdate((known) => updates.reduce(newer, known)),
      connection: () => {},
      gone: () => setUpdate(null),
    });
  }, [id]);
  return update;
}
