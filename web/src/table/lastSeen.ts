/** Remembers how far the player has seen the game, so that the log can mark what they missed. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useScene, useSelected, useSession } from "../session/hooks";
import { seenMoves } from "../storage";

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const note = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return visible;
}

/** Returns how many moves had been played when the player last left, or null if they missed none. */
export function useLeftAt(): number | null {
  const { id } = useSession().link;
  const { length } = useScene().live;
  const connected = useSelected(({ connected }) => connected);
  const looking = useVisible() && connected && id !== "";
  const [leftAt, setLeftAt] = useState<number | null>(null);
  useLayoutEffect(() => {
    const seen = seenMoves.signal.peek()[id];
    if (looking && seen < length) setLeftAt(seen);
  }, [looking]);
  useLayoutEffect(() => {
    if (looking) seenMoves.update((all) => ({ ...all, [id]: length }));
  }, [looking, length]);
  return leftAt;
}
