import { lazy } from "../../parts/lazy";
import { useInScene } from "../../session/hooks";

const Goal = lazy<object>(async () => (await import("./Goal")).Goal);

/** Shows the goal in a challenge. Other games never fetch its code. */
export const LazyGoal = () => (useInScene(({ live }) => live.goal !== null) ? <Goal /> : null);
