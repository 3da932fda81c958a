/** Events in words, each with its cause. */

import { has, listed, t } from "../i18n";
import type { GameEvent } from "../types";
import { bonusText, cardName, moveText, sideName } from "../words";

export interface Line {
  seat: number | null;
  text: string;
  detail?: boolean;
}

export function causeText(cause: string): string {
  const [kind, name] = cause.split(" ");
  if (kind === "guest") return cardName(name);
  if (kind === "side") return sideName(name);
  return has(`cause.${kind}`) ? t(`cause.${kind}`) : "";
}

function consequence([kind, , what, n, cause]: GameEvent): string | null {
  // What the move itself says is not said again.
  if (cause === "buy" || (kind === "card" && cause === "recruit")) return null;
  const said: Record<string, () => string> = {
    gain: () => t(`gain.${what}`, { n }),
    lose: () => t(`lose.${what}`, { n }),
    card: () => t("event.card", { card: cardName(what, "object") }),
    side: () => t("event.side", { side: sideName(what) }),
    upgrade: () => moveText(`upgrade ${what}`, "log"),
    sign: () => moveText(`sign ${n}`, "log"),
    shuffle: () => t("event.shuffle"),
    forfeit: () => t("event.forfeit", { bonus: bonusText(what) }),
  };
  return Object.hasOwn(said, kind) ? said[kind]() + (causeText(cause) && ` (${causeText(cause)})`) : null;
}

/** Placing a die is not told: serving it is. */
export function linesOf(events: GameEvent[]): Line[] {
  const lines: Line[] = [];
  let run: string[] = [];
  for (const [place, event] of events.entries()) {
    const [kind, seat, what, n] = event;
    const last = lines.at(-1);
    if (kind === "move") {
      if (
        !(what.startsWith("place") && events.length === 1) &&
        !what.startsWith("choose") &&
        what !== "ready"
      )
        lines.push({ seat, text: moveText(what, "log") });
    } else if (kind === "round") lines.push({ seat: null, text: t("round", { n }) });
    else if (kind === "arrives")
      lines.push({ seat: null, text: t("event.arrives", { card: cardName(what) }), detail: true });
    else if (kind === "draw" || kind === "roll") {
      run.push(kind === "draw" ? cardName(what) : String(n));
      if (events[place + 1]?.[0] === kind && events[place + 1][1] === seat) continue;
      lines.push({ seat, text: t(`event.${kind}`, { things: listed(run) }) });
      run = [];
    } else {
      const text = consequence(event);
      if (text && last?.seat === seat) last.text += `, ${text}`;
      else if (text) lines.push({ seat, text });
    }
  }
  return lines;
}
