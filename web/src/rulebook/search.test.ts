import { expect, test } from "vitest";
import { hasAll, wordsIn } from "./search";

test("a search needs every word, but no capitals or accents", () => {
  expect(hasAll("Sława po zmianie planów", wordsIn("PLANOW, slawa"))).toBe(true);
  expect(hasAll("Sława po zmianie planów", wordsIn("sława barda"))).toBe(false);
});

test("what is typed is never read as a pattern", () => {
  expect(wordsIn("regular (2) .* [")).toEqual(["regular", "2"]);
});
