import { useScene } from "../session/hooks";
import { useCoach } from "./coach";
import { Guide } from "./guide/Guide";
import { Hints } from "./Hints";
import { MistakeHere } from "./review/Mistake";
import { TrialPane } from "./trial/TrialPane";
import { useTrial } from "./trial/trial";

/** One thing is said at a time. */
export function Coaching() {
  const asked = useCoach().asked.value;
  const trial = useTrial();
  const { mode } = useScene();
  if (trial) return <TrialPane trial={trial} />;
  if (asked) return <Hints key={asked} {...asked} />;
  return mode === "review" ? <MistakeHere /> : <Guide />;
}
