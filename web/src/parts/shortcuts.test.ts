import { expect, test } from "vitest";
import { shortcutOf } from "./shortcuts";

test.each([
  ["French", "é", "Digit2", false, "2"],
  ["French", "2", "Digit2", true, "2"],
  ["French", "z", "KeyW", false, "z"],
  ["English", "@", "Digit2", true, "@"],
  ["English", "2", "Numpad2", false, "2"],
  ["English", "ArrowDown", "Numpad2", false, "ArrowDown"],
  ["Polish", "ę", "KeyE", false, "ę"],
  ["Ukrainian", "г", "KeyU", false, "u"],
])("a key that types the %s %s", (_, key, code, shiftKey, shortcut) => {
  expect(shortcutOf({ key, code, shiftKey })).toBe(shortcut);
});
