/** How a screen reaches the session that it is drawn in. */

import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { GameEvent } from "../protocol.gen";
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

export function useScene(): Scene {
  const scene = useSession().scene.value;
  if (!scene) throw new Error("this is drawn before its game is loaded");
  return scene;
}

/** The screen is drawn again only when what `select` gives changes. */
export function useSelected<T>(select: (session: Session) => T): T {
  const session = useSession();
  return useMemo(() => computed(() => select(session.state.value)), [session]).value;
}

/** The log up to the position on screen. */
export function useLog(): GameEvent[][] {
  return useSelected(({ log }) => log.entries).slice(0, useScene().length + 1);
}

export function usePendingTaps(): Tap[] {
  const underWay = useSelected((session) => session.underWay);
  const waiting = useSelected((session) => session.waiting);
  return pendingTaps({ underWay, waiting });
}
