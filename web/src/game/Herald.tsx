/** Shows a chain of bonuses, or another seat's turn, for a moment. Play goes on beneath it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Bonus } from "../parts/Bonus";
import type { GameEvent } from "../types";
import { bonusText } from "../words";
import { spoken } from "./Log";
import { nameOf, page } from "./state";
import { causeText } from "./story";
import { Marker } from "./Tracks";

interface Scene {
  seat: number;
  gains: { bonus: string; cause: string }[];
}

const queue = signal<Scene[]>([]);
const announcement = signal("");
const CHAINS = /^(monastery|reputation|book|row|guest|upgrade)/;
const MOST_GAINS = 8;
const MOST_SCENES = 4;
const MOST_SPOKEN = 60;

export function herald(entries: GameEvent[][]): void {
  if (!entries.length) return;
  announcement.value = spoken(entries.slice(-MOST_SPOKEN));
  const scenes: Scene[] = [];
  for (const [kind, seat, what, n, cause] of entries.flat()) {
    const bought = kind !== "gain" && cause !== "round" && cause !== "start";
    const bonus = {
      card: `card ${what}`,
      upgrade: `upgrade ${what}`,
      sign: "signature",
      gain: /counter_guest|die/.test(what) ? what : `${what} ${n}`,
    }[kind];
    const { mine, bot } = page().chairs[seat];
    if (!bonus || !(CHAINS.test(cause) || (bought && (!mine || bot)))) continue;
    if (scenes.at(-1)?.seat !== seat) scenes.push({ seat, gains: [] });
    scenes.at(-1)?.gains.push({ bonus, cause });
  }
  if (scenes.length) queue.value = [...queue.value, ...scenes].slice(-MOST_SCENES);
}

const skip = () => {
  queue.value = [];
};

export function Herald() {
  const scene = queue.value[0];
  useEffect(() => skip, []);
  useEffect(() => {
    if (!scene) return;
    const next = () => {
      queue.value = queue.value.slice(1);
    };
    const timer = setTimeout(next, 1500 + 300 * Math.min(scene.gains.length, MOST_GAINS));
    return () => clearTimeout(timer);
  }, [scene]);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {announcement.value}
      </p>
      {scene && (
        <div key={scene} class="herald">
          <Marker seat={scene.seat} />
          <b>{nameOf(scene.seat)}</b>
          {scene.gains.slice(0, MOST_GAINS).map(({ bonus, cause }, place) => (
            <span key={place} class="gain" style={{ animationDelay: `${place * 0.22}s` }}>
              <Bonus bonus={bonus} />
              <span>
                {bonusText(bonus)}
                <small>{causeText(cause)}</small>
              </span>
            </span>
          ))}
          <button type="button" class="plain small" onClick={skip}>
            {t("do.skip")}
          </button>
        </div>
      )}
    </>
  );
}
