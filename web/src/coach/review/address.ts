/** Gives the review an address of its own, so that the browser's Back button returns to the game. */

import { useLayoutEffect } from "preact/hooks";
import { go } from "../../parts/navigation";
import { useSelected, useSession } from "../../session/hooks";
import type { SessionStore } from "../../session/store";

const pathOf = ({ link }: SessionStore) =>
  link.replayCode ? `replay/${link.replayCode}` : `game/${link.id}`;
const addressOf = (session: SessionStore, at: number) => `${pathOf(session)}/review/${at}`;

/** Opens the review at the first draft, where there is something to see. */
export function openReview(session: SessionStore): void {
  const { entries } = session.state.peek().log;
  const at = Math.max(
    entries.findIndex((events) => events.some(({ kind }) => kind === "draft_begins")),
    0,
  );
  session.dispatch({ type: "review", at });
  go(addressOf(session, at));
}

export function leaveReview(session: SessionStore): void {
  session.dispatch({ type: "go_live" });
  go(pathOf(session));
}

/**
 * Keeps the address and the reviewed position in step. `at` is from the address, and null outside the
 * review.
 */
export function useReviewAddress(at: number | null): void {
  const session = useSession();
  const loaded = useSelected(({ update }) => update !== null);
  const wanted = useSelected(({ mode }) => (mode.kind === "review" ? mode.wanted : null));
  const shown = useSelected(({ mode }) => (mode.kind === "review" ? mode.shown?.at : undefined));
  useLayoutEffect(() => {
    if (loaded && at !== wanted) session.dispatch(at === null ? { type: "go_live" } : { type: "review", at });
  }, [loaded, at, session]);
  useLayoutEffect(() => {
    if (shown !== undefined && at !== null) history.replaceState(null, "", `#/${addressOf(session, shown)}`);
  }, [shown]);
}
