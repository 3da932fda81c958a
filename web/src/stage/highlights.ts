/** Which of the new events are worth a moment on the stage. */

import type { BonusOption, Cause, GameEvent, Sitter } from "../protocol.gen";

export interface Highlight {
  seat: number;
  gains: { option: BonusOption; cause: Cause }[];
}

const CHAINS: Cause["kind"][] = ["monastery", "reputation", "book", "row", "guest", "upgrade"];
const FOR_EVERYONE: Cause["kind"][] = ["round", "start"];
const ACQUISITIONS: BonusOption["kind"][] = ["card", "upgrade_area", "signature"];

/** Any seat's chain of bonuses, and what the others acquire. */
export function highlightsOf(events: GameEvent[], sitters: Sitter[]): Highlight[] {
  const found: Highlight[] = [];
  for (const event of events) {
    if (event.kind !== "gain" && event.kind !== "sign") continue;
    const { seat, cause } = event;
    const option: BonusOption = event.kind === "gain" ? event.option : { kind: "signature" };
    const byAnother = !sitters[seat].mine || sitters[seat].bot !== null;
    const acquired = ACQUISITIONS.includes(option.kind) && !FOR_EVERYONE.includes(cause.kind);
    if (!CHAINS.includes(cause.kind) && !(acquired && byAnother)) continue;
    if (found.at(-1)?.seat !== seat) found.push({ seat, gains: [] });
    found.at(-1)?.gains.push({ option, cause });
  }
  return found;
}
