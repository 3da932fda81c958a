/** The hooks with which a component reads the session that it is drawn in. */

import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { GameEvent, Layout } from "../protocol.gen";
import type { Scene } from "./scene";
import type { Session, Tap } from "./state";
import type { SessionStore } from "./store";
import { pendingTaps } from "./taps";

export const SessionContext = createContext<SessionStore | null>(null);

export function useSession(): SessionStore {
  const session = useContext(SessionContext);
  if (!session) throw new Error("this is drawn outside a game");
  return session;
}

function sceneIn(session: SessionStore): Scene {
  const scene = session.scene.value;
  if (!scene) throw new Error("this is drawn before its game is loaded");
  return scene;
}

export const useScene = () => sceneIn(useSession());

/** Selects a part of the session. The component is redrawn only when that part changes. */
export function useSelected<T>(select: (session: Session) => T): T {
  const session = useSession();
  return computed(() => select(session.state.value)).value;
}

/**
 * Selects a part of the scene. The component is redrawn only when that part changes.
 *
 * Every update brings new objects, so the parts are compared as JSON.
 */
export function useInScene<T>(select: (scene: Scene) => T): T {
  const session = useSession();
  const last = useRef<{ json: string; value: T } | null>(null);
  return computed(() => {
    const value = select(sceneIn(session));
    const json = JSON.stringify(value);
    if (!last.current || last.current.json !== json) last.current = { json, value };
    return last.current.value;
  }).value;
}

/** Returns the facts about the game that never change. */
export const useLayout = (): Layout => useSelected(({ layout }) => layout as Layout);

/** Returns the log up to the position on screen. */
export function useLog(): GameEvent[][] {
  return useSelected(({ log }) => log.entries).slice(0, useScene().length + 1);
}

/** Returns the moves that led to the decision on screen. For an early one, they begin with that decision. */
export function useMovesSoFar(): { log: GameEvent[][]; length: number } {
  const { isEarly, live, length } = useScene();
  const log = useLog();
  const early = isEarly ? live.early?.log : undefined;
  return early ? { log: [[], ...early], length: early.length } : { log, length };
}

/** Says whether a matching tap is waiting for the table's answer. */
export const useIsPending = (is: (tap: Tap) => boolean) =>
  useSelected((session) => pendingTaps(session).some(is));
