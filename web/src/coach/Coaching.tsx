import type { ComponentChildren } from "preact";
import { useScene } from "../session/hooks";
import { useCoach } from "./coach";
import { Guide } from "./guide/Guide";
import { Hints } from "./Hints";
import { isReminderDue, Reminder } from "./Reminder";
import { MistakeHere } from "./review/Mistake";
import { PuzzlePane } from "./trial/PuzzlePane";
import { RetryPane } from "./trial/RetryPane";
import { type TrialRun, useTrial } from "./trial/trial";

function TrialPane({ trial }: { trial: TrialRun }) {
  const setup = trial.setup.value;
  if (!setup) return null;
  const { at, puzzle } = setup;
  return puzzle ? <PuzzlePane trial={trial} at={at} puzzle={puzzle} /> : <RetryPane trial={trial} at={at} />;
}

/** Shows one of the coach's panes: a trial, a hint, a mistake, or else `first`, a reminder or the guide. */
export function Coaching({ first }: { first: ComponentChildren }) {
  const asked = useCoach().asked.value;
  const trial = useTrial();
  const scene = useScene();
  if (trial) return <TrialPane trial={trial} />;
  if (asked) return <Hints key={asked} {...asked} />;
  if (scene.mode === "review") return <MistakeHere />;
  return first ?? (isReminderDue(scene) ? <Reminder /> : <Guide />);
}
