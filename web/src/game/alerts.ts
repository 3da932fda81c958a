/** Calling a player who is looking elsewhere: the tab's title, a sound, a notification. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { preferences } from "../kept";
import { gameId, live, page } from "./state";

let audio: AudioContext | undefined;

function chime(): void {
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [note, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + note * 0.14;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function notify(text: string): void {
  if (!document.hidden || globalThis.Notification?.permission !== "granted") return;
  try {
    new Notification("Karczma", { body: text, tag: gameId.value }).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker; the title and the sound remain.
  }
}

export function useAlerts(): void {
  const called = live().legal.length > 0 && !page().by_orders && page().online;
  const text = t("prompt.your_move");
  useEffect(() => {
    if (!called) return;
    document.title = `● ${text} · Karczma`;
    if (!preferences.signal.value.silent) chime();
    notify(text);
    return () => {
      document.title = "Karczma";
    };
  }, [called, text]);
}
