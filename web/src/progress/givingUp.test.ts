/** Resigned and abandoned games, in the player's record and in an export. */

import { expect, test, vi } from "vitest";
import type { Summary } from "../protocol.gen";

const [RESIGNED, ABANDONED] = ["a".repeat(20), "b".repeat(20)];
const rival = { person: false, bot: "level3" };
const me = { person: true, mine: true };
const ended = { finished: true, moved: 1, module: 1, scores: [50, 90], scenario: null };
const marks = { known_deal: false, hinted: false, marks: [] };
const games = [
  {
    id: RESIGNED,
    winners: [0],
    players: [rival, { ...me, resigned: true, bot: "normal" }],
    marks: ["resigned"],
  },
  { id: ABANDONED, winners: [], players: [rival, me], abandoned: true },
].map((game) => ({ ...ended, ...marks, ...game }) as unknown as Summary);

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("navigator", {});
vi.doMock("../transport", () => ({ transport: { list: async () => games } }));
vi.doMock("../parts/navigation", () => ({}));

test("a resignation counts as a loss without its score, and an abandoned game not at all", async () => {
  const { recordResults, allResults, countsAsPlayed, countsForRecords } = await import("./results");
  recordResults(games);
  expect(allResults()).toMatchObject([{ key: RESIGNED, won: false, marks: ["resigned"] }]);
  expect([countsAsPlayed, countsForRecords].map((counts) => allResults().some(counts))).toEqual([
    true,
    false,
  ]);
});

test("an export says who resigned, and that a game was abandoned", async () => {
  const [{ tokens }, { exportGames }] = [await import("../storage"), await import("./backupGames")];
  tokens.update(() => ({ [RESIGNED]: "token", [ABANDONED]: "token" }));
  expect(await exportGames()).toMatchObject([
    { details: { resigned: [1] } },
    { details: { abandoned: true } },
  ]);
});
