/** Decides what a tap means, and whether it can be queued behind the previous move. */

import type { Action, Decision, Move } from "../protocol.gen";
import { actingOf } from "./acting";
import { moveOnto } from "./dice";
import { withVerb } from "./scene";
import type { HeldDie, Session, Tap } from "./state";

/** The moves within a turn that neither answer a question nor end a phase. */
const CAN_WAIT: Move["verb"][] = ["juggle", "sing", "pray", "treat", "buy", "recruit", "nobles", "upgrade"];

const activeDecision = ({ update, mode }: Session) =>
  update && mode.kind === "live" ? actingOf(update) : null;

const decisionOf = (session: Session): Decision | null => activeDecision(session)?.decision ?? null;

/** Returns a key for the phase of the player's own turn that is on screen, or null at any other decision. */
export function phaseKeyOf(session: Session): string | null {
  const { view, decision } = activeDecision(session) ?? {};
  if (!view || !decision?.aids.turn || decision.question) return null;
  return [view.round, view.to_move, view.phase].join(" ");
}

/** Says whether that die is still in the hand, or still on its space. */
export function isDieAvailable(session: Session, { face, origin }: HeldDie): boolean {
  const view = activeDecision(session)?.view;
  if (!view || view.to_move === null) return false;
  if (!origin) return view.seats[view.to_move].dice.includes(face);
  return view.turn?.placed.some((die) => die.face === face && die.space === origin) ?? false;
}

/** Returns the tap in flight and the queued ones. */
export function pendingTaps({ tapInFlight, waiting }: Pick<Session, "tapInFlight" | "waiting">): Tap[] {
  return [...(tapInFlight ? [tapInFlight] : []), ...waiting.map(({ tap }) => tap)];
}

const isPending = (session: Session, { text }: Move) =>
  pendingTaps(session).some((tap) => tap.kind === "move" && tap.move.text === text);

/**
 * Says whether a tap may be queued. A pending move tapped again is more likely impatience than a second
 * purchase.
 */
export function canWait(session: Session, tap: Tap): boolean {
  return tap.kind !== "move" || (CAN_WAIT.includes(tap.move.verb) && !isPending(session, tap.move));
}

/** Says whether a tap is legal in the decision that is now on screen. */
export function isLegal(session: Session, tap: Tap): boolean {
  const legal = decisionOf(session)?.legal ?? [];
  switch (tap.kind) {
    case "move":
      return legal.some(({ text }) => text === tap.move.text);
    case "space":
      return actionOf(session, tap) !== null;
    case "carry": {
      // No legal move lifts a die from a plan. The table does that by replaying the plan.
      const lifts = tap.die.origin && activeDecision(session)?.view.phase === "planning";
      return lifts
        ? isDieAvailable(session, tap.die)
        : Boolean(tap.space && moveOnto(legal, tap.space, tap.die));
    }
  }
}

export function actionOf(session: Session, tap: Tap): Action | null {
  switch (tap.kind) {
    case "move":
      return { kind: "steps", moves: [tap.move.text] };
    case "space": {
      const move = moveOnto(withVerb(decisionOf(session)?.legal ?? [], tap.verb), tap.space, null);
      return move ? { kind: "steps", moves: [move.text] } : null;
    }
    case "carry":
      return { kind: "carry", face: tap.die.face, origin: tap.die.origin, space: tap.space };
  }
}

/**
 * Returns the die that is held after a tap. It changes at once, so the next tap means the same on a slow
 * connection.
 */
export function heldAfter(tap: Tap): HeldDie | null {
  return tap.kind === "carry" && !tap.space ? { face: tap.die.face } : null;
}
