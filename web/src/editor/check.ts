import { call } from "../api";
import type { ComponentSet, Worded } from "../types";

export interface Remark {
  where: string;
  text: Worded;
}
export interface Verdict {
  faults: Remark[];
  warnings: Remark[];
  toml: string | null;
}

export const checkSet = (set: ComponentSet) => call<Verdict>("/_/sets/check", { set });
