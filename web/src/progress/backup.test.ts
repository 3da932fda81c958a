/** Exports and imports between browsers, each with a server of its own. The servers are simulated. */

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { GameDetails, ImportedGame, Summary } from "../protocol.gen";

interface Game extends GameDetails {
  moves: string[];
  finished: boolean;
}

const TOKEN = "token";
const RUNS = { seed: 1, numRuns: 60 };
let lastId = 0;

/** Stands in for `FileReader`, which Node lacks. */
class TextReader {
  result = "";
  onload = () => {};

  async readAsText(file: Blob) {
    this.result = await file.text();
    this.onload();
  }
}

function summaryOf(
  id: string,
  { moves, finished, bot_played, friends, occasion, ...details }: Game,
): Summary {
  const players = [0, 1].map((seat) => ({
    bot_played: bot_played.includes(seat),
    person: true,
    mine: !friends.includes(seat),
  }));
  return {
    ...details,
    id,
    scenario: occasion,
    players,
    finished,
    winners: finished ? [0] : [],
    marks: details.known_deal ? ["known_deal"] : [],
    record_open: true,
    shared: false,
  } as Summary;
}

async function newBrowser() {
  const games = new Map<string, Game>();
  const add = (game: Game) => {
    const id = String(++lastId).padStart(20, "0");
    games.set(id, structuredClone(game));
    return { id, token: TOKEN };
  };
  const transport = {
    shippedSet: async () => ({ set: {} }),
    list: async (held: Record<string, string>) =>
      [...games].filter(([id]) => held[id] === TOKEN).map(([id, game]) => summaryOf(id, game)),
    importGame: async ({ record, details }: ImportedGame) => add({ ...JSON.parse(record), ...details }),
    table: (id: string) => ({
      record: async () => new Blob([JSON.stringify(games.get(id), ["moves", "finished"])]),
      remove: async () => games.delete(id),
    }),
  };
  vi.resetModules();
  vi.doMock("../transport", () => ({ transport }));
  vi.doMock("../i18n", () => ({ t: (key: string) => key }));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("FileReader", TextReader);
  vi.stubGlobal("navigator", {});
  // With no `localStorage` to be had, each copy of the module keeps its values in memory.
  const { puzzles, tokens } = await import("../storage");
  const { gatherAll, importAll } = await import("./backup");
  return {
    ...(await import("./results")),
    puzzles,
    tokens,
    games,
    gatherAll,
    begin(game: Game) {
      const { id } = add(game);
      tokens.update((old) => ({ ...old, [id]: TOKEN }));
      return games.get(id) as Game;
    },
    takeFrom: async (other: { gatherAll: typeof gatherAll }) =>
      importAll(new Blob([JSON.stringify(await other.gatherAll())])),
    /** An export without the ids, which each server gives anew. */
    async contents() {
      const { games, ...rest } = await gatherAll();
      const byKey = games.map(({ id, ...game }) => game).sort((a, b) => a.key.localeCompare(b.key));
      return { ...rest, games: byKey };
    },
  };
}

const anyMoves = fc.array(fc.constantFrom("keep", "draft 3", "end"), { maxLength: 4 });
const anyGame = fc.record({
  moves: anyMoves,
  finished: fc.boolean(),
  moved: fc.integer({ min: 1, max: 2e9 }),
  occasion: fc.constantFrom<Game["occasion"]>(
    null,
    { kind: "lesson" },
    { kind: "daily", day: "2027-01-04", par: 99 },
    { kind: "daily", day: "2027-01-09", medals: { bronze: 1, silver: 2, gold: 3 }, twist: "rich_abbey" },
  ),
  known_deal: fc.boolean(),
  hinted: fc.boolean(),
  bot_played: fc.subarray([0, 1]),
  friends: fc.subarray([1]),
});

function playOn(game: Game, moves: string[]): void {
  game.moves.push(...moves);
  game.moved += moves.length;
}

test("export, import, export gives the same again, also after playing on and importing once more", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(anyGame, anyMoves), { maxLength: 4 }), async (stories) => {
      const [home, away] = [await newBrowser(), await newBrowser()];
      const begun = stories.map(([game]) => home.begin(game));
      await away.takeFrom(home);
      expect(await away.contents()).toEqual(await home.contents());

      for (const [index, [, later]] of stories.entries()) playOn(begun[index], later);
      const before = await home.contents();
      await home.takeFrom(away);
      expect(await home.contents()).toEqual(before);

      const report = await away.takeFrom(home);
      expect(await away.contents()).toEqual(before);
      expect(away.games.size).toBe(stories.length);
      expect(report.includes("backup.updated")).toBe(stories.some(([, later]) => later.length > 0));
    }),
    RUNS,
  ));

test("a game that was played on in both browsers is kept in both versions, once", () =>
  fc.assert(
    fc.asyncProperty(anyGame, async (game) => {
      const [home, away] = [await newBrowser(), await newBrowser()];
      const original = home.begin(game);
      await away.takeFrom(home);
      playOn(original, ["keep"]);
      playOn([...away.games.values()][0], ["end", "end"]);
      expect(await away.takeFrom(home)).toContain("backup.diverged");
      expect(await away.takeFrom(home)).toBe("backup.imported");
      expect([...away.games.values()].map(({ moves }) => moves.at(-1))).toEqual(["end", "keep"]);
    }),
    { ...RUNS, numRuns: 10 },
  ));

const UNMARKED: Game = {
  moves: [],
  finished: false,
  moved: 1,
  occasion: null,
  known_deal: false,
  hinted: false,
  bot_played: [],
  friends: [1],
};

test("an unmarked game that a marked one replaces is told of", async () => {
  const [home, away] = [await newBrowser(), await newBrowser()];
  home.begin(UNMARKED);
  await away.takeFrom(home);
  playOn(Object.assign([...away.games.values()][0], { known_deal: true, finished: true }), ["end"]);
  expect(await home.takeFrom(away)).toBe("backup.imported backup.updated backup.reopened");
});

test("a finished game that was deleted comes back from an export", async () => {
  const home = await newBrowser();
  home.begin({ ...UNMARKED, finished: true });
  const before = await home.gatherAll();
  home.tokens.update(() => ({ [before.games[0].id]: "" }));
  await home.takeFrom({ gatherAll: async () => before });
  expect(await home.gatherAll()).toEqual(before);
});

test("an unmarked ending takes the place of a marked one of the same game", async () => {
  const { recordResults, allResults } = await newBrowser();
  for (const [moved, known_deal] of [
    [1, true],
    [2, false],
    [1, true],
  ] as const)
    recordResults([
      { ...summaryOf("id", { ...UNMARKED, finished: true, moved, known_deal }), scores: [moved, 0] },
    ]);
  expect(allResults()).toMatchObject([{ score: 2, marks: [] }]);
});

test("each challenge keeps its best stars, through later tries and imports", async () => {
  const [home, away] = [await newBrowser(), await newBrowser()];
  const tried = (id: string | null, stars: number, friends = [1]) => ({
    ...summaryOf("id", { ...UNMARKED, finished: true, friends }),
    scenario: { kind: "challenge", id, seat: 0 } as Summary["scenario"],
    stars,
  });
  home.recordResults([tried("one", 3), tried("one", 1), tried("two", 1), tried("none", 0)]);
  away.recordResults([tried("one", 2), tried("two", 2), tried(null, 3), tried("watched", 3, [0])]);
  expect(await home.takeFrom(away)).toBe("backup.imported backup.stars");
  expect(await home.takeFrom(away)).toBe("backup.imported");
  const { stars, results } = await home.gatherAll();
  expect([Object.entries(stars), results]).toEqual([
    [
      ["one", 3],
      ["two", 2],
    ],
    {},
  ]);
});

test("an import tells of puzzles only if it solves some", async () => {
  const [home, away] = [await newBrowser(), await newBrowser()];
  away.puzzles.update(() => ({ "1/1": "shown" }));
  expect(await home.takeFrom(away)).toBe("backup.imported");
  away.puzzles.update(() => ({ "1/1": "solved" }));
  expect(await home.takeFrom(away)).toBe("backup.imported backup.puzzles");
});
