/** Shows a chain of bonuses, or another seat's turn, for a moment. Play goes on beneath it. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { BonusIcons } from "../parts/Bonus";
import { Marker, useNames } from "../parts/Seat";
import type { GameEvent } from "../protocol.gen";
import { useSession } from "../session/hooks";
import { optionText } from "../words/bonuses";
import { causeText, doerOf, linesOf } from "../words/events";
import { type Highlight, highlightsOf } from "./highlights";

const MOST_GAINS = 8;
const MOST_WAITING = 4;
const MOST_SPOKEN = 60;
const SHOWN_MS = 1500;
const SHOWN_MS_A_GAIN = 300;
const GAIN_DELAY_MS = 220;

function spoken(entries: GameEvent[][], names: string[]): string {
  const lines = entries.slice(-MOST_SPOKEN).flatMap(linesOf);
  return lines.map((line) => `${doerOf(line, names)} ${line.text}`).join(". ");
}

export function Banner() {
  const session = useSession();
  const names = useNames();
  const [queue, setQueue] = useState<Highlight[]>([]);
  const [latest, setLatest] = useState<GameEvent[][]>([]);
  const shown = queue[0];
  useLayoutEffect(
    () =>
      session.listen((effect) => {
        if (effect.type !== "announce") return;
        const highlights = highlightsOf(effect.entries.flat(), session.scene.peek()?.page.sitters ?? []);
        setLatest(effect.entries);
        setQueue((waiting) => [...waiting, ...highlights].slice(-MOST_WAITING));
      }),
    [session],
  );
  useEffect(() => {
    if (!shown) return;
    const time = SHOWN_MS + SHOWN_MS_A_GAIN * Math.min(shown.gains.length, MOST_GAINS);
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), time);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <>
      <p class="unseen" aria-live="polite">
        {spoken(latest, names)}
      </p>
      {shown && (
        <div key={shown} class="banner">
          <Marker seat={shown.seat} />
          <b>{names[shown.seat]}</b>
          {shown.gains.slice(0, MOST_GAINS).map(({ option, cause }, place) => (
            <span key={place} class="gain" style={{ animationDelay: `${place * GAIN_DELAY_MS}ms` }}>
              <BonusIcons options={[option]} />
              <span>
                {optionText(option)}
                <small>{causeText(cause)}</small>
              </span>
            </span>
          ))}
          <button type="button" class="plain small" onClick={() => setQueue([])}>
            {t("do.skip")}
          </button>
        </div>
      )}
    </>
  );
}
