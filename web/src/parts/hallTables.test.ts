import { expect, test } from "vitest";
import { arrangeTables } from "./hallTables";

const cardsAt = (came: string[], seated: string[], tables: number) =>
  arrangeTables(came, seated, tables, ["noble"]).map(({ card }) => card);

test("patrons sit as they came, and the rest of the tables wait", () => {
  expect(cardsAt(["nun", "cook", "miller"], ["cook", "nun"], 4)).toEqual(["nun", "cook", null, null]);
});

test("one who was removed leaves an empty table, and nobody moves up", () => {
  expect(cardsAt(["nun", "cook", "miller"], ["miller", "nun"], 3)).toEqual(["nun", null, "miller"]);
});

test("nobles share the first one's table, and alike guests are told apart", () => {
  const came = ["nun", "noble", "nun", "noble", "noble"];
  expect(arrangeTables(came, came, 3, ["noble"])).toEqual([
    { card: "nun", nth: 0, sharedBy: 1 },
    { card: "noble", nth: 0, sharedBy: 3 },
    { card: "nun", nth: 1, sharedBy: 1 },
  ]);
});

test("nobody loses a seat when a table card is returned, or the order is not known", () => {
  expect(cardsAt([], ["cook", "nun", "noble", "noble"], 2)).toEqual(["cook", "nun", "noble"]);
});
