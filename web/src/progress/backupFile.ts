/** Reads the export file, which holds all of a browser's games, progress and sets. It is a stored format. */

import * as v from "valibot";
import { t } from "../i18n";
import { BOTS, MODULES, MOST_STARS, TWISTS } from "../protocol.gen";
import { MARKS } from "../storage";

export const KIND = "karczma backup";
// Format 2 adds each game's `details`, and the marks `other_rival` and `resigned`.
export const FORMAT = 2;
const MOST_MB = 50;
const HEAD_BYTES = 200;
const MB = 1024 * 1024;

const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{20}$/));
const Day = v.pipe(v.string(), v.isoDate());
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Amount = v.pipe(v.number(), v.finite());
/** A token is sent in an HTTP header, so its characters are restricted. */
const Token = v.pipe(v.string(), v.regex(/^[\w-]{0,100}$/));

const Medals = v.object({ bronze: Count, silver: Count, gold: Count });
const Twist = v.picklist(Object.keys(TWISTS) as (keyof typeof TWISTS)[]);

const InLanguages = v.record(v.string(), v.string());

const Scenario = v.variant("kind", [
  v.object({ kind: v.literal("lesson") }),
  v.object({ kind: v.literal("daily"), day: Day, medals: Medals, twist: v.nullable(Twist) }),
  v.object({ kind: v.literal("daily"), day: Day, par: Count }),
  v.object({
    kind: v.literal("score_to_beat"),
    score: Count,
    bot_seed: v.string(),
    budget: Count,
    code: v.string(),
  }),
  v.object({
    kind: v.literal("challenge"),
    id: v.nullable(v.string()),
    title: InLanguages,
    story: v.nullable(InLanguages),
    lesson: v.nullable(InLanguages),
    picture: v.string(),
    stars: v.array(v.array(v.string())),
    seat: Count,
    rivals: v.array(v.string()),
  }),
]);

const Details = v.object({
  moved: v.pipe(Amount, v.minValue(0)),
  occasion: v.nullable(Scenario),
  known_deal: v.boolean(),
  hinted: v.boolean(),
  bot_played: v.array(Count),
  friends: v.array(Count),
  resigned: v.optional(v.array(Count)),
  abandoned: v.optional(v.boolean()),
});

const Game = v.object({
  id: Id,
  key: Id,
  token: Token,
  /** The tokens of other seats at that table. */
  spare: v.optional(v.array(Token)),
  /** The saved game. A running game with friends has none, since it would give the deal away. */
  record: v.optional(v.looseObject({ moves: v.array(v.string()) })),
  details: v.optional(Details),
});

const Result = v.object({
  when: Amount,
  module: v.picklist(MODULES),
  rival: v.nullable(v.picklist(BOTS)),
  score: Count,
  rivalScore: Count,
  won: v.boolean(),
  marks: v.array(v.picklist(MARKS)),
  day: v.optional(Day),
  medals: v.optional(Medals),
  twist: v.optional(Twist),
  par: v.optional(Count),
  lost: v.optional(Amount),
  puzzleAt: v.optional(Count),
  costs: v.optional(v.record(v.string(), Amount)),
  moments: v.optional(v.record(v.string(), v.array(Count))),
});

const OwnSet = v.object({
  set: v.looseObject({ name: v.string() }),
  step: v.pipe(v.number(), v.safeInteger()),
  rows: v.string(),
  sheet: v.optional(
    v.object({
      columns: v.array(v.string()),
      rows: v.array(v.object({ cells: v.array(v.string()), ticked: v.boolean() })),
    }),
  ),
  entry: v.optional(v.record(v.string(), v.string())),
  asked: v.optional(v.array(v.string())),
  lastConfirmed: v.optional(v.array(v.string())),
});

const Backup = v.object({
  kind: v.literal(KIND),
  format: v.picklist([1, FORMAT]),
  games: v.array(Game),
  results: v.record(Id, Result),
  firstTries: v.record(Day, v.object({ key: Id, when: Amount })),
  puzzles: v.record(v.string(), v.picklist(["solved", "shown"])),
  stars: v.optional(v.record(v.string(), v.pipe(Count, v.maxValue(MOST_STARS))), {}),
  sets: v.record(v.pipe(v.string(), v.regex(/^[\w-]+$/)), OwnSet),
  learned: v.array(v.string()),
});

export type Backup = v.InferOutput<typeof Backup>;
export type BackedUpGame = Backup["games"][number];

/** Reads UTF-8, or UTF-16 as some editors save it. `Blob.text` would ignore the byte order mark. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function jsonOf(text: string): { kind?: unknown; format?: unknown; moves?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(t("backup.not_json"));
  }
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_MB * MB) throw new Error(t("backup.too_large", { limit: MOST_MB }));
  const data = jsonOf(await textOf(file));
  if (data?.kind !== KIND) throw new Error(t(data?.moves ? "backup.is_a_game" : "backup.not_one"));
  if (typeof data.format === "number" && data.format > FORMAT) throw new Error(t("backup.newer"));
  const read = v.safeParse(Backup, data, { abortEarly: true });
  if (!read.success) throw new Error(t("backup.damaged", { place: v.getDotPath(read.issues[0]) ?? "" }));
  return read.output;
}

/** Says whether the file is an export, judging by its first bytes. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await textOf(file.slice(0, HEAD_BYTES))).includes(`"${KIND}"`);
}
