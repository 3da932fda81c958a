import { expect, test, vi } from "vitest";
import type { Move } from "../../protocol.gen";
import type { DescribedSet } from "../../words/describedSet";
import { ifChangedText, readyMovesText } from "./readyText";

vi.mock("../../i18n", () => ({ t: (key: string, values = {}) => [key, ...Object.values(values)].join(" ") }));
vi.mock("../../words/names", () => ({ cardName: (_: DescribedSet, card: string) => card }));

const SET = {} as DescribedSet;

test("a decision is shown with all its moves, and not only the last", () => {
  const moves = [
    { verb: "nobles", number: 2 },
    { verb: "choose", option: { kind: "card", name: "brewer" } },
  ] as Move[];
  expect(readyMovesText(SET, moves)).toBe("early.move_ready do.nobles 2 · brewer");
});

test.each([
  ["wait", null, ""],
  ["as_it_stands", null, "early.as_it_stands"],
  ["leave_out", "miller", "early.leave_out early.second_choice.named miller"],
] as const)("a turn says what it will do if the market changes: %s", (if_changed, second_choice, text) => {
  expect(ifChangedText(SET, { if_changed, second_choice })).toBe(text);
});
