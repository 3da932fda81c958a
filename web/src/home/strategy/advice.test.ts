import { expect, test } from "vitest";
import { provenAdvice } from "./advice";

const clear = { points: 9, low: 1, high: 17 };
const doubtful = { points: 4, low: 0, high: 8 };
const harmful = { points: -9, low: -12, high: -6 };
const FIGURES = {
  tables: { 1: clear, 2: doubtful },
  bards: { 3: clear },
  monks: { 1: doubtful, 3: harmful },
};

const shown = (...modules: number[]) =>
  provenAdvice(FIGURES, modules).map(({ name, worths }) => [name, ...worths.keys()]);

test("advice is shown only for the modules in which its interval is above zero", () => {
  expect(shown(1, 2, 3)).toEqual([
    ["tables", 1],
    ["bards", 3],
  ]);
});

test("one module leaves out the advice for the others", () => {
  expect([shown(1), shown(2), shown(3)]).toEqual([[["tables", 1]], [], [["bards", 3]]]);
});
