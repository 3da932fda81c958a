/** While an animation shows a past position, a tap or a key skips to the live game, and does nothing else. */

import { useLayoutEffect } from "preact/hooks";
import { swallow } from "../parts/doubleTaps";
import { shortcutOf } from "../parts/shortcuts";
import { useSession } from "../session/hooks";
import { useStage } from "./stage";

/** These controls do not depend on the position, so they keep working. */
const ALWAYS_LIVE = "dialog, .toast, .tools, .tabs, .chat";
const SKIPPING_KEYS = /^(Enter|Escape| |[1-6])$/;

export function useSkipping(): void {
  const session = useSession();
  const stage = useStage();
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    const wouldSkip = ({ target }: Event) => {
      const isIn = (places: string) => (target as Element).closest(places) !== null;
      if (session.scene.peek()?.mode === "watching") return !isIn(ALWAYS_LIVE);
      return stage.playback.awaitsBotTurn && isIn(".tavern");
    };
    const skip = (event: Event) => {
      swallow(event);
      stage.skip();
    };
    // The animation may end between the press and the release, leaving a live control under the finger.
    let pressedToSkip = false;
    const onPress = (event: Event) => {
      pressedToSkip = wouldSkip(event);
    };
    const onClick = (event: MouseEvent) =>
      (wouldSkip(event) || (event.detail && pressedToSkip)) && skip(event);
    const onKey = (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (SKIPPING_KEYS.test(shortcutOf(event)) && !isShortcut && wouldSkip(event)) skip(event);
    };
    addEventListener("pointerdown", onPress, options);
    addEventListener("click", onClick, options);
    addEventListener("keydown", onKey, options);
    return () => listeners.abort();
  }, [session]);
}
