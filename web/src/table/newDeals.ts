import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { hasOpenSeat } from "../session/scene";
import type { SessionStore } from "../session/store";

/**
 * Says whether the host has replaced the session's deal, so that a new session is needed.
 *
 * The waiting room fetches its own layout, so a session that has shown nothing else lasts until play begins.
 */
export function useIsReplaced(session: SessionStore | null): boolean {
  return useMemo(() => {
    let hasShownTheTable = false;
    return computed(() => {
      const { layout, update } = session?.state.value ?? {};
      if (!layout || !update) return false;
      hasShownTheTable ||= !hasOpenSeat(update);
      return hasShownTheTable && layout.deal !== update.deal;
    });
  }, [session]).value;
}
