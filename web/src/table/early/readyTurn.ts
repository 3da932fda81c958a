import type { Early } from "../../protocol.gen";

/** Says whether the player has made a whole turn early, up to and including "End turn". */
export const isTurnReady = (early: Early | null): boolean => early?.closing?.verb === "end";
