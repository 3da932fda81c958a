/** Gathers the games for an export, and imports them into this browser. */

import { linkTo, saveToken } from "../parts/navigation";
import type { GameDetails, Summary } from "../protocol.gen";
import { origins, type Result, results, spareTokens, tokens, without } from "../storage";
import { transport } from "../transport";
import { Refusal } from "../transport/types";
import type { BackedUpGame } from "./backupFile";
import { SECOND_MS } from "./days";
import { keyOf } from "./results";

type SavedGame = NonNullable<BackedUpGame["record"]>;

/** What became of one game of an export. */
export type Outcome =
  | "unchanged"
  | "added"
  | "updated"
  // This browser had played it differently, so it now has both.
  | "diverged"
  // It is a running game with friends, on another server.
  | "elsewhere"
  // It is a running game with friends, which this browser has left for good.
  | "left";

export interface GamesReport {
  counts: Record<Outcome, number>;
  /** How many games got a known deal from the import, having had none in the file or in this browser. */
  reopened: number;
  faults: string[];
}

const startsWith = (moves: string[], first: string[]) => first.every((move, index) => move === moves[index]);

/** Fetches a game's record. There is none for a running game with friends, whose deal is secret. */
async function recordOf(game: Summary): Promise<SavedGame | undefined> {
  if (!game.record_open) return undefined;
  return JSON.parse(await (await linkTo(game).record()).text());
}

function detailsOf({ moved, scenario, known_deal, hinted, players, abandoned }: Summary): GameDetails {
  const bot_played = [...players.keys()].filter((seat) => players[seat].bot_played);
  const friends = [...players.keys()].filter((seat) => players[seat].person && !players[seat].mine);
  const resigned = [...players.keys()].filter((seat) => players[seat].resigned);
  const givenUp = { ...(resigned.length ? { resigned } : {}), ...(abandoned ? { abandoned } : {}) };
  return { moved, occasion: scenario, known_deal, hinted, bot_played, friends, ...givenUp };
}

/** Reconstructs a game's details from its result, for an export of format 1, which has none. */
function detailsFrom(result?: Result): GameDetails {
  const { when = Date.now() / SECOND_MS, day, par = 0, marks = ["known_deal"] } = result ?? {};
  const lesson = marks.includes("lesson") ? ({ kind: "lesson" } as const) : null;
  return {
    moved: when,
    occasion: day ? { kind: "daily", day, par } : lesson,
    known_deal: marks.includes("known_deal"),
    hinted: marks.includes("hints"),
    bot_played: [],
    friends: [],
  };
}

export async function exportGames(): Promise<BackedUpGame[]> {
  const held = tokens.signal.peek();
  const listed = await transport.list(held);
  const games: BackedUpGame[] = [];
  for (const [id, token] of Object.entries(held)) {
    const game = listed.find((other) => other.id === id);
    const contents = game && { record: await recordOf(game), details: detailsOf(game) };
    games.push({ id, key: keyOf(id), token, spare: spareTokens.signal.peek()[id], ...contents });
  }
  return games;
}

/** Stores the game's tokens. A seat that this browser already plays there stays in use. */
function holdSeats({ id, key, token, spare = [] }: BackedUpGame): void {
  const inUse = tokens.signal.peek()[id] || token;
  if (id !== key) origins.update((old) => ({ ...old, [id]: key }));
  for (const seat of [...spare, token].filter(Boolean)) saveToken(id, seat);
  saveToken(id, inUse);
}

/** Says whether the table is the exported one, as it was then or later. */
const isUpToDate = (copy: Summary, { id, details }: BackedUpGame) =>
  copy.moved === details?.moved || (copy.id === id && copy.moved > (details?.moved ?? 0));

/** Opens the game from its record, unless one of this browser's `copies` has all its moves. */
async function reopen(
  game: BackedUpGame,
  record: SavedGame,
  copies: Summary[],
  report: GamesReport,
): Promise<Outcome> {
  const details = game.details ?? detailsFrom(results.signal.peek()[game.key]);
  let outdated: Summary | undefined;
  for (const copy of copies) {
    const own = await recordOf(copy);
    const hasAllMoves = own ? startsWith(own.moves, record.moves) : copy.moved >= details.moved;
    if (hasAllMoves) return "unchanged";
    if (own && startsWith(record.moves, own.moves) && copy.moved < details.moved && !copy.shared)
      outdated = copy;
  }
  const { id, token } = await transport.importGame({ record: JSON.stringify(record), details });
  holdSeats({ id, token, key: game.key });
  const [opened] = await transport.list({ [id]: token });
  const wasUnmarked = !details.known_deal || outdated?.known_deal === false;
  if (opened.known_deal && wasUnmarked) report.reopened++;
  if (!outdated) return copies.length ? "diverged" : "added";
  await linkTo(outdated).remove();
  tokens.update((old) => without(old, outdated.id));
  return "updated";
}

/**
 * Imports games. On the same server the tokens are enough, and elsewhere a game is opened from its record.
 */
export async function importGames(games: BackedUpGame[]): Promise<GamesReport> {
  const here = await transport.list(Object.fromEntries(games.map(({ id, token }) => [id, token])));
  const counts = { unchanged: 0, added: 0, updated: 0, diverged: 0, elsewhere: 0, left: 0 };
  const report: GamesReport = { counts, reopened: 0, faults: [] };
  const isHere = (game: BackedUpGame) => here.some(({ id }) => id === game.id);
  for (const game of games.filter((game) => isHere(game) || !game.record)) {
    const held = tokens.signal.peek()[game.id];
    // An empty token marks a table that was left. Only a finished game can be restored.
    if (held === "" && game.token && !game.record) {
      counts.left++;
      continue;
    }
    holdSeats(game);
    if (game.token && !held) counts[isHere(game) ? "added" : "elsewhere"]++;
  }
  for (const game of games) {
    if (!game.record) continue;
    const held = Object.entries(tokens.signal.peek()).filter(([id]) => keyOf(id) === game.key);
    const copies = await transport.list(Object.fromEntries(held));
    if (copies.some((copy) => isUpToDate(copy, game))) continue;
    try {
      counts[await reopen(game, game.record, copies, report)]++;
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === "unreachable") throw error;
      report.faults.push(error.message);
    }
  }
  return report;
}
