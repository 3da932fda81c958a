/** Gives the review an address of its own, so that the browser's Back button returns to the game. */

import { useLayoutEffect } from "preact/hooks";
import { go } from "../../parts/navigation";
import { useScene, useSelected, useSession } from "../../session/hooks";
import type { SessionStore } from "../../session/store";
import { useCoach } from "../coach";

const pathOf = ({ link }: SessionStore) =>
  link.replayCode ? `replay/${link.replayCode}` : `game/${link.id}`;
const addressOf = (session: SessionStore, at: number) => `${pathOf(session)}/review/${at}`;

/** Returns the position at which the review opens: the first draft, where there is something to see. */
function openingOf(session: SessionStore): number {
  const { entries } = session.state.peek().log;
  const firstDraft = entries.findIndex((events) => events.some(({ kind }) => kind === "draft_begins"));
  return Math.max(firstDraft, 0);
}

export function openReview(session: SessionStore): void {
  const at = openingOf(session);
  session.dispatch({ type: "review", at });
  go(addressOf(session, at));
}

export function leaveReview(session: SessionStore): void {
  session.dispatch({ type: "go_live" });
  go(pathOf(session));
}

export type Jump = (at: number) => void;

/** Returns a function that shows the table at a position of the review, and then calls `after`. */
export function useJump(after?: () => void): Jump {
  const session = useSession();
  const { summaryAt } = useCoach();
  return (at) => {
    summaryAt.value = null;
    session.dispatch({ type: "review", at });
    after?.();
  };
}

/** Says whether the summary takes the tavern's place. It does as the review of a finished game opens. */
export function useIsSummaryShown(): boolean {
  const session = useSession();
  const { asked, summaryAt } = useCoach();
  const { mode, live, length } = useScene();
  const analysed = mode === "review" && live.finished;
  useLayoutEffect(() => {
    summaryAt.value = analysed ? openingOf(session) : null;
  }, [analysed]);
  return summaryAt.value === length && !asked.value;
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
