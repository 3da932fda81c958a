/**
 * The reducer, which makes every change to a session. It is pure, and returns requests and messages as
 * effects.
 */

import type { Action, Command, Play, Suggestion, Update } from "../protocol.gen";
import { actingOf, decisionKey, type Version, versionOf } from "./acting";
import { followUpdate, takeFullLog } from "./log";
import { dequeue, enqueue, hasMoveInFlight } from "./outbox";
import type { Effect, HeldDie, Intent, Outgoing, Session, Tap, TransportEvent } from "./state";
import { actionOf, canWait, heldAfter, isDieAvailable, isLegal, phaseKeyOf } from "./taps";

export function reduce(session: Session, input: Intent | TransportEvent): [Session, Effect[]] {
  const effects: Effect[] = [];
  return [step(session, input, effects), effects];
}

function step(session: Session, input: Intent | TransportEvent, effects: Effect[]): Session {
  switch (input.type) {
    case "act":
      return act(session, input, effects);
    case "tap":
      return takeTap(session, input.tap, effects);
    case "serve_all":
      return serveAll(session, effects);
    case "suggest":
      if (hasMoveInFlight(session)) return rejectInput(session, "busy", effects);
      if (!session.suggesting) effects.push({ type: "fetch_suggestion" });
      return { ...session, suggesting: true };
    case "cancel_suggestion":
      return cancelSuggestion(session, effects);
    case "suggestion":
      if (!session.suggesting) return session;
      return followSuggestion({ ...session, suggesting: false }, input.suggestion, effects);
    case "hold":
      return { ...session, held: input.die };
    case "command":
      return enqueue(session, input.command, effects);
    case "type_chat":
      return { ...session, chatDraft: input.text };
    case "send_chat":
      return say(session, input.key, effects);
    case "review":
      return review(cancelSuggestion(session, effects), input.at, effects);
    case "go_live":
      if (session.waiting.length) return rejectInput(session, "busy", effects);
      return sendNext({ ...cancelSuggestion(session, effects), mode: { kind: "live" }, held: null }, effects);
    case "leave_screen":
      return { ...cancelSuggestion(session, effects), left: true };
    case "updated":
      return sendNext(receive(session, input.update, effects), effects);
    case "accepted":
      return sendNext(dequeue(receiveAnswer(session, input.update, effects), input.id, effects), effects);
    case "refused":
      return sendWaiting(refused(session, input, effects), effects);
    case "layout":
      if (!input.layout && !session.left) effects.push({ type: "fetch_layout", again: true });
      return { ...session, layout: input.layout };
    case "full_log":
      return { ...session, log: takeFullLog(session.log, input.fullLog, session.update, effects) };
    case "position":
      return showPosition(session, input);
    case "connection":
      return { ...session, connected: input.connected };
    case "gone":
      return { ...session, gone: input.why };
  }
}

const onlyAddsMoves = (action: Action) => action.kind === "steps" && !action.back;

function rejectInput(session: Session, why: "busy" | "outdated", effects: Effect[]): Session {
  effects.push({ type: "not_taken", why });
  return session;
}

/**
 * Sends an action, unless another is in flight: it would then answer a decision that the player has not
 * seen.
 */
function act(
  session: Session,
  { action, version }: { action: Action; version?: Version },
  effects: Effect[],
): Session {
  if (hasMoveInFlight(session)) return rejectInput(session, "busy", effects);
  if (isOutdated(session, version)) return rejectInput(session, "outdated", effects);
  return send({ ...session, held: null }, action, effects, version);
}

/** Only the table can tell whether an early position has become the live one, so it checks those. */
const isOutdated = ({ update }: Session, version?: Version) =>
  typeof version === "number" && version !== update?.version;

const turnAidsOf = ({ update }: Session) => update && actingOf(update).decision?.aids.turn;

function send(session: Session, action: Action, effects: Effect[], version?: Version): Session {
  const { update, mode } = session;
  if (!update || mode.kind === "review") return session;
  const next = {
    ...cancelSuggestion(session, effects),
    servingAll: session.servingAll && onlyAddsMoves(action),
  };
  return enqueue(next, { do: "play", version: version ?? versionOf(update), action }, effects);
}

/** Sends a tap. Within the player's own turn, it is queued if the previous move has not been answered yet. */
function takeTap(session: Session, tap: Tap, effects: Effect[]): Session {
  const taken = { ...session, held: heldAfter(tap) };
  if (!hasMoveInFlight(session)) return sendTap(taken, tap, effects);
  const phaseKey = phaseKeyOf(session);
  if (!phaseKey || !canWait(session, tap)) return rejectInput(session, "busy", effects);
  return { ...taken, waiting: [...session.waiting, { tap, phaseKey }] };
}

function sendTap(session: Session, tap: Tap, effects: Effect[]): Session {
  const action = actionOf(session, tap);
  if (!action) return rejectInput(session, "outdated", effects);
  return send({ ...session, tapInFlight: tap }, action, effects);
}

/** Once no move is in flight, sends the first queued tap that is still legal, and rejects those before it. */
function sendWaiting(session: Session, effects: Effect[]): Session {
  if (hasMoveInFlight(session)) return session;
  const [first, ...waiting] = session.waiting;
  if (!first) {
    const held = session.held && isDieAvailable(session, session.held) ? session.held : null;
    return { ...session, tapInFlight: null, held };
  }
  const next = { ...session, tapInFlight: null, waiting };
  if (first.phaseKey === phaseKeyOf(next) && isLegal(next, first.tap))
    return sendTap(next, first.tap, effects);
  return sendWaiting(rejectInput(next, "outdated", effects), effects);
}

/** Sends the chat message. Pasted tabs and line ends become spaces, since a message may not contain them. */
function say(session: Session, key: string, effects: Effect[]): Session {
  const text = session.chatDraft.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").trim();
  return text ? enqueue({ ...session, chatDraft: "" }, { do: "say", text, key }, effects) : session;
}

/** Cancels a pending suggestion. Anything else that the player does supersedes it. */
function cancelSuggestion(session: Session, effects: Effect[]): Session {
  if (session.suggesting) effects.push({ type: "abort_suggestion" });
  return { ...session, suggesting: false };
}

/** Replaces the whole plan with the suggested one. */
function followSuggestion(session: Session, suggestion: Suggestion | null, effects: Effect[]): Session {
  const planned = turnAidsOf(session)?.planned;
  if (!suggestion || !planned || planned.length + suggestion.moves.length === 0) return session;
  const action: Action = { kind: "steps", back: planned.length, moves: suggestion.moves };
  const { version } = suggestion;
  return isOutdated(session, version) ? session : act(session, { action, version }, effects);
}

function serveAll(session: Session, effects: Effect[]): Session {
  const moves = turnAidsOf(session)?.serve_all;
  if (hasMoveInFlight(session)) return rejectInput(session, "busy", effects);
  if (!moves?.length || session.mode.kind !== "live" || session.suggesting) return session;
  return act({ ...session, servingAll: true }, { action: { kind: "steps", moves } }, effects);
}

/** Sends the next queued tap, or else the rest of a Serve all. */
function sendNext(before: Session, effects: Effect[]): Session {
  const session = sendWaiting(before, effects);
  const { update } = session;
  if (!update || hasMoveInFlight(session) || session.left) return session;
  const { decision, view } = actingOf(update);
  const turn = decision?.aids.turn;
  // If the turn is still in planning, the Serve all was overtaken, and this is not the plan that the player
  // saw.
  const rest = turn && !turn.pause && view.phase !== "planning" ? turn.serve_all : [];
  const servingAll = session.servingAll && (Boolean(decision?.question) || rest.length > 0);
  if (!servingAll || !rest.length) return { ...session, servingAll };
  const action: Action = { kind: "steps", moves: rest, unasked: true };
  return enqueue(session, { do: "play", version: versionOf(update), action }, effects);
}

/** Returns a positive number if the update is a later one, and 0 if it is of the same revision. */
const compareRevisions = (known: Update, update: Update) =>
  update.revision - known.revision || update.own_changes - known.own_changes;

/** Says whether an update has anything new. Our own move arrives twice: as the answer, and on the socket. */
function isNewer(known: Update, update: Update): boolean {
  // These change without a new revision.
  const presence = ({ players, statuses, seat_options }: Update) =>
    JSON.stringify([players, statuses, seat_options.map(({ bot_in }) => bot_in === null)]);
  const order = compareRevisions(known, update);
  return order > 0 || (order === 0 && presence(update) !== presence(known));
}

/** Takes in a command's answer. Within one revision, only the socket's messages are known to be in order. */
function receiveAnswer(session: Session, answer: Update, effects: Effect[]): Session {
  const known = session.update;
  return receive(session, known && compareRevisions(known, answer) === 0 ? known : answer, effects);
}

/** Says whether the player's own dice and cards are as they were, whatever the others have done. */
function isSamePosition(before: Session, update: Update): boolean {
  if (before.update && versionOf(before.update) === versionOf(update)) return true;
  const isUndisturbed = Boolean(before.update?.early) && !hasMoveInFlight(before);
  return (
    isUndisturbed && phaseKeyOf(before) !== null && phaseKeyOf(before) === phaseKeyOf({ ...before, update })
  );
}

function stoppedPlanOf(update: Update): Session["stoppedPlan"] {
  const { view, decision } = actingOf(update);
  return decision?.stopped ? { decision: decisionKey(view), moves: decision.stopped.planned } : null;
}

function receive(session: Session, arrived: Update, effects: Effect[]): Session {
  const known = session.update;
  const update = !known || isNewer(known, arrived) ? arrived : known;
  const samePosition = isSamePosition(session, update);
  if (!known) effects.push({ type: "fetch_layout" });
  const next: Session = {
    ...(samePosition ? session : cancelSuggestion(session, effects)),
    update,
    stoppedPlan: stoppedPlanOf(update) ?? session.stoppedPlan,
    log: followUpdate(session.log, update, effects),
  };
  const held = samePosition ? session.held : heldAfterUpdate(session, next);
  // Once the version has risen, a sent move was either stored or is stale, so its answer is not awaited.
  const overtaken = next.outbox.find(({ command }) => command.do === "play" && isOvertaken(command, update));
  if (!overtaken) return { ...next, held };
  const wasNeverSent = overtaken !== next.outbox[0];
  if (wasNeverSent && !isUnasked(overtaken.command)) rejectInput(next, "outdated", effects);
  return dequeue({ ...next, held }, overtaken.id, effects);
}

const isOvertaken = ({ version }: Play, update: Update) =>
  typeof version === "number" && version < update.version;

const isUnasked = (command: Command) =>
  command.do === "play" && command.action.kind === "steps" && command.action.unasked;

/**
 * Keeps holding a die that was picked up while the player's move was in flight. Its index may have changed.
 */
function heldAfterUpdate(before: Session, after: Session): HeldDie | null {
  const samePhase = hasMoveInFlight(before) && phaseKeyOf(before) === phaseKeyOf(after);
  return before.held && samePhase ? { face: before.held.face, origin: before.held.origin } : null;
}

type Refused = Extract<TransportEvent, { type: "refused" }>;

/**
 * Says whether a move that the player chose came too late. A retry may be stale just because its first try
 * worked.
 */
function cameTooLate({ command, refusal, repeated }: Refused): boolean {
  return refusal.code === "stale" && !repeated && !isUnasked(command);
}

function refused(session: Session, report: Refused, effects: Effect[]): Session {
  const { id, refusal } = report;
  const sent = session.outbox.find((outgoing) => outgoing.id === id);
  const dropsTaps = sent && refusal.code === "stale" && session.waiting.length > 0;
  if (cameTooLate(report) || dropsTaps) rejectInput(session, "outdated", effects);
  if (!sent) return session;
  const back = turnAidsOf(session)?.to_planning;
  if (refusal.code === "stale") effects.push({ type: "fetch_update" });
  else if (refusal.code === "behind_bonus" && back) effects.push({ type: "show_error", refusal, back });
  else effects.push({ type: "show_error", refusal });
  // If the table may differ from what is shown, the queued taps cannot be checked, so they are dropped.
  const inDoubt = "action" in sent.command && (refusal.code === "stale" || refusal.kind !== "refused");
  return dequeue(rolledBack(inDoubt ? { ...session, waiting: [] } : session, sent), id, effects);
}

/** Reverts what the session had assumed about a command that failed. */
function rolledBack(session: Session, { command }: Outgoing): Session {
  if (command.do === "say") return { ...session, chatDraft: `${command.text} ${session.chatDraft}`.trim() };
  if (!("action" in command)) return session;
  return { ...session, held: null, servingAll: false };
}

function review(session: Session, at: number, effects: Effect[]): Session {
  const wanted = Math.max(0, Math.min(at, session.update?.length ?? 0));
  const shown = session.mode.kind === "review" ? session.mode.shown : null;
  effects.push({ type: "fetch_position", at: wanted });
  return { ...session, mode: { kind: "review", wanted, shown }, held: null };
}

function showPosition(
  session: Session,
  { at, view }: Extract<TransportEvent, { type: "position" }>,
): Session {
  const { mode } = session;
  if (mode.kind !== "review" || mode.wanted !== at) return session;
  const shown = view ? { at, view } : mode.shown;
  return { ...session, mode: shown ? { kind: "review", wanted: shown.at, shown } : { kind: "live" } };
}
