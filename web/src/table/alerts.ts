/** Calling a player who is looking elsewhere: the tab's title, a sound, a notification. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { useScene, useSession } from "../session/hooks";
import { preferences } from "../storage";

const PITCHES = [660, 880];
const NOTE_GAP_S = 0.14;
const NOTE_S = 0.5;
const LOUD = 0.12;
const SILENT = 0.001;

let audio: AudioContext | undefined;

function chime(): void {
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [note, pitch] of PITCHES.entries()) {
    const start = audio.currentTime + note * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: LOUD });
    volume.gain.exponentialRampToValueAtTime(SILENT, start + NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_S);
  }
}

function notify(text: string, tag: string): void {
  if (!document.hidden || globalThis.Notification?.permission !== "granted") return;
  try {
    new Notification("Karczma", { body: text, tag }).onclick = () => focus();
  } catch {
    // Phones allow notifications only from a service worker; the title and the sound remain.
  }
}

export function useAlerts(): void {
  const { id } = useSession().link;
  const { decision, online } = useScene().page;
  const called = decision !== null && online;
  const text = t("prompt.your_move");
  useEffect(() => {
    if (!called) return;
    document.title = `● ${text} · Karczma`;
    if (!preferences.signal.value.silent) chime();
    notify(text, id);
    return () => {
      document.title = "Karczma";
    };
  }, [called, text]);
}
