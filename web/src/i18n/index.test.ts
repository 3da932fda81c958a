import { afterEach, expect, test, vi } from "vitest";
import { catalogues } from "./catalogues";

vi.mock("../storage", () => ({ preferences: { signal: { value: { language: "pl" } } } }));
vi.stubGlobal("navigator", { languages: [] });
vi.stubGlobal("document", { documentElement: {} });
const { has, switchTo, t, translate } = await import(".");
await switchTo("pl");

const POLISH = { ...catalogues.pl };
const fewThalers = (need: number) => ({ key: "few_thalers", values: { need, have: 0 } });
const refused = { key: "refused_here", values: { why: fewThalers(22) } };

afterEach(() => {
  catalogues.pl = { ...POLISH };
});

test("nested texts are translated into the player's language", () => {
  expect(translate(refused)).toBe("Ten ruch jest niedozwolony: kosztuje 22 dukaty, masz 0");
});

test("a missing translation falls back to English", () => {
  delete catalogues.pl.few_thalers;
  delete catalogues.pl.cancel;
  expect(translate(refused)).toBe("Ten ruch jest niedozwolony: it costs 22 thalers, and you have 0");
  expect(t("cancel")).toBe("Cancel");
});

test("a list is joined by its message's separator", () => {
  const parts = [{ key: "tomorrow", values: {} }, "x"];
  expect(translate({ key: "alternatives", values: { parts } })).toBe("jutro albo x");
});

test("a user's value is not read as a message", () => {
  const found = "{found} '{x}' # <b>";
  expect(translate({ key: "cell_switch", values: { found } })).toBe(`wpisz tak albo nie zamiast "${found}"`);
});

test("a language is fetched only when it is wanted", () => {
  expect(catalogues.de).toEqual({});
});

test("the messages of the terminal and of push are not bundled", () => {
  expect(["no_game", "bad_checkpoint", "push_start"].map(has)).toEqual([true, false, false]);
});
