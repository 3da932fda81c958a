/** Follows a session, and plays its new events as beats. */

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Position, Update } from "../protocol.gen";
import { actingOf, goesOnDeciding } from "../session/acting";
import { type Frame, hasOpenSeat } from "../session/scene";
import type { Log } from "../session/state";
import type { SessionStore } from "../session/store";
import type { Beat, Cue } from "./beats";
import { rewound } from "./rewinding";
import { lengthOf, ofEarlyMoves, scriptOf, startOfEndedTurn, type Viewer } from "./script";

interface Environment {
  /** The factor by which each beat's duration is multiplied. 0 shows everything at once. */
  pace: ReadonlySignal<number>;
  /** Says whether the page is on screen. */
  visible(): boolean;
  /** Performs the cues, starting each list `gap` milliseconds after the one before. */
  perform(cues: Cue[][], gap: number): void;
}

/** Anything longer is skipped, so that nobody has to watch all that they missed during a lost connection. */
const MOST_UNASKED_MS = 35_000;
/** A busy device may fall this far behind, and catch up afterwards. */
const MOST_LAG_MS = 150;

function viewerOf({ players, home_seat }: Update): Viewer {
  const plays = players.flatMap(({ mine, bot }, seat) => (mine && !bot ? [seat] : []));
  return { plays, home: home_seat };
}

/** Says whether the game is over, or is waiting for a person's decision. */
function hasPaused({ to_move, players }: Update): boolean {
  return to_move === null || !players[to_move].bot;
}

/** Says whether nothing has happened yet but the first deal, and the bots' answers to it. */
function isOpening({ view }: Update): boolean {
  return view.round <= 1 && (view.phase === "setup" || view.phase === "filling");
}

function frameOf(update: Update): Frame {
  const { view } = actingOf(update);
  return { at: update.length, view, seat: view.turn ? (view.to_move ?? 0) : update.home_seat };
}

function beforeTheFirstCard(frame: Frame): Frame {
  const seats = frame.view.seats.map((seat) => ({ ...seat, laid_out: [], tables: seat.built_tables }));
  return { ...frame, view: { ...frame.view, seats } };
}

/** Returns the frame to show until `update` can be animated, or null if the player is still deciding. */
function placeholderOf(before: Update, update: Update): Frame | null {
  const playsOn = before.decision && update.decision && before.view.round === update.view.round;
  return playsOn || goesOnDeciding(before, update) ? null : frameOf(before);
}

/** Returns the cues for the instant speed: only the sounds and the chains of the player's own moves. */
function stillCues(beats: Beat[]): Cue[] {
  const cues = beats.flatMap(({ cues, holds }) => (holds ? [] : cues.flat()));
  const sounds = new Map(cues.flatMap((cue) => (cue.kind === "sound" ? [[cue.sound, cue] as const] : [])));
  return [...sounds.values(), ...cues.filter(({ kind }) => kind === "link")];
}

export class Playback {
  /** Whether the game ended while the player watched, without being skipped. */
  sawTheEnd = false;
  /** The number of moves before this round's rival turns that landed while the player was deciding. */
  readonly unwatched = signal<number | null>(null);
  #queue: Beat[] = [];
  /** The known positions, by their number of moves. */
  #views = new Map<number, Position>();
  /** The last update that the log had caught up with, and the log's last entry at that time. */
  #synced: { update: Update; entry: string } | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #due = 0;
  /**
   * Identifies the current run of beats, so that positions which were fetched for an earlier run are
   * ignored.
   */
  #run: object | null = null;
  #skipping = signal(false);
  /** The frame that is shown while the log or a position is being fetched. */
  #placeholder: Frame | null = null;
  #awaitsLog = false;

  constructor(
    readonly session: SessionStore,
    readonly environment: Environment,
  ) {}

  /**
   * Follows the session until the returned function is called. `isNew` says that this browser has never
   * shown the game.
   */
  follow(isNew: boolean): () => void {
    const { state, staging } = this.session;
    const update = computed(() => state.value.update);
    const log = computed(() => state.value.log);
    const live = computed(() => state.value.mode.kind === "live");
    const stops = [
      effect(() => {
        const [newest, newestLog, isLive] = [update.value, log.value, live.value];
        if (newest) untracked(() => this.#onUpdate(newest, newestLog, isLive, isNew));
      }),
      effect(() => {
        const followsTurns = this.environment.pace.value > 0;
        if (!followsTurns) this.#stop();
        staging.value = { ...staging.peek(), followsTurns };
      }),
      this.session.listen(({ type }) => {
        // The player's next move does not wait for the animation of their last.
        if (type === "begun" && !this.#isHolding) this.#stop();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#stop();
    };
  }

  /** Whether a bot is thinking about a turn that will then be animated. */
  get awaitsBotTurn(): boolean {
    const scene = this.session.scene.value;
    if (scene?.mode !== "live" || !scene.view.turn || this.#skipping.value) return false;
    return this.environment.pace.value > 0 && Boolean(scene.live.players[scene.seat].bot);
  }

  /** Skips to the player's next decision, including the bots' moves that have not arrived yet. */
  skip(): void {
    const { update } = this.session.state.peek();
    this.#skipping.value = update !== null && !hasPaused(update);
    this.sawTheEnd = false;
    this.#stop();
  }

  /** Replays everything that has happened after that many moves. */
  replay(since: number): void {
    if (!this.#synced) return;
    const viewer = { ...viewerOf(this.#synced.update), plays: [] };
    const beats = scriptOf(this.session.state.peek().log.entries, since + 1, viewer);
    this.#stop();
    this.#placeholder = null;
    this.unwatched.value = null;
    this.#play(beats.map((beat) => ({ ...beat, holds: true })));
  }

  get #liveSeat(): number | null {
    return this.#synced && frameOf(this.#synced.update).seat;
  }

  get #isHolding(): boolean {
    return this.session.staging.peek().frame !== null;
  }

  #onUpdate(update: Update, log: Log, live: boolean, isNew: boolean): void {
    if (!this.#synced && hasOpenSeat(update)) return; // the deal waits for everyone
    const watched = live && this.environment.visible() && !this.#skipping.value;
    const opens = !this.#synced && isNew && isOpening(update);
    if (!live) this.#stop();
    const isBehind = log.revision !== update.revision;
    this.#placeholder = watched && this.environment.pace.value ? this.#placeholderFor(update, opens) : null;
    this.#awaitsLog = isBehind && log.fetching;
    if (isBehind) {
      if (!this.#run) this.#idle();
      return;
    }
    const before = this.#synced?.update;
    const first = this.#recordUpdate(update, log) ?? (opens ? 0 : log.entries.length);
    if (hasPaused(update)) this.#skipping.value = false;
    if (update.finished && first < log.entries.length) this.sawTheEnd = watched;
    if (before?.view.round !== update.view.round) this.unwatched.value = null;
    if (before && goesOnDeciding(before, update)) {
      this.#keepTheScreen(before, update, startOfEndedTurn(log.entries, first));
      return;
    }
    // A turn that was made early lands as a rival's does.
    const viewer = before?.early?.closing ? { ...viewerOf(update), plays: [] } : viewerOf(update);
    this.#present(watched ? scriptOf(log.entries, first, viewer) : []);
  }

  /** Shows nothing of the others' moves to a player who is deciding, but only their own early ones. */
  #keepTheScreen(before: Update, { early }: Update, missed: number | null): void {
    this.unwatched.value ??= missed;
    const known = before.early?.log.length ?? 0;
    const isAskedAgain = Boolean(before.early?.closing);
    if (isAskedAgain) this.#stop();
    if (early && early.log.length < known) this.environment.perform([[{ kind: "new_chain" }]], 0);
    this.#present(early ? ofEarlyMoves(early.log, known, early.seat) : []);
  }

  #placeholderFor(update: Update, opens: boolean): Frame | null {
    if (opens) return beforeTheFirstCard(frameOf(update));
    return this.#synced && placeholderOf(this.#synced.update, update);
  }

  /**
   * Records an update, and returns the index of its first new log entry, or null if it is the first update.
   */
  #recordUpdate(update: Update, { entries }: Log): number | null {
    const before = this.#synced;
    const known = before?.update.length ?? 0;
    const takenBack = before !== null && JSON.stringify(entries[known]) !== before.entry;
    if (takenBack) {
      this.#stop();
      this.environment.perform([[{ kind: "new_chain" }]], 0);
    }
    if (!this.#run) this.#views.clear();
    if (before && !takenBack) this.#views.set(known, before.update.view);
    this.#views.set(update.length, update.view);
    this.#synced = { update, entry: JSON.stringify(entries.at(-1)) };
    return before && known + 1;
  }

  #present(beats: Beat[]): void {
    const { pace, perform } = this.environment;
    if (lengthOf(beats) > MOST_UNASKED_MS) this.#stop();
    else if (beats.length && pace.value) this.#play(beats);
    else {
      perform([stillCues(beats)], 0);
      if (!this.#run) this.#show(null);
    }
  }

  #play(beats: Beat[]): void {
    // Beats that play over the live game would only delay the new ones, so they are dropped.
    if (!this.#isHolding && beats.some(({ holds }) => holds)) this.#stop();
    this.#queue.push(...beats);
    if (this.#run) return;
    this.#run = {};
    this.#due = performance.now();
    this.#next();
  }

  #next(): void {
    const [beat] = this.#queue;
    const holds = this.#queue.some((waiting) => waiting.holds);
    const view = this.#views.get(beat?.at);
    if (!beat) this.#idle();
    else if (holds && !view) this.#fetchFrom(beat.at);
    else this.#begin(beat, holds ? view : undefined);
  }

  #begin(beat: Beat, view?: Position): void {
    const { at, pending, seat, cues } = beat;
    // A replay that was asked for takes its time even at the instant speed.
    const ms = beat.ms * (this.environment.pace.peek() || 1);
    this.#queue.shift();
    // The live scene may have moved on to another tavern, where these cues would mislead.
    if (view || seat === this.#liveSeat) this.environment.perform(cues, ms / Math.max(cues.length, 1));
    this.#show(view ? { at, seat, view: rewound(view, pending, this.#views.get(at - 1)) } : null);
    this.#due = Math.max(this.#due, performance.now() - MOST_LAG_MS) + ms;
    this.#timer = setTimeout(() => this.#next(), this.#due - performance.now());
  }

  /** Fetches the positions that the queued beats need. If that fails, the live game is shown. */
  async #fetchFrom(first: number): Promise<void> {
    const run = this.#run;
    if (!this.#isHolding) this.#show(this.#placeholder);
    const count = Math.max(...this.#queue.map(({ at }) => at)) - first + 1;
    const views = await this.session.link.positions(first, count).catch(() => []);
    if (run !== this.#run) return;
    for (const [step, view] of views.entries()) this.#views.set(first + step, view);
    if (views.length) this.#next();
    else this.#stop();
  }

  /** Stops playing. If the log is still being fetched, the placeholder stays on screen. */
  #idle(): void {
    this.#stop(this.#awaitsLog ? this.#placeholder : null);
  }

  #stop(frame: Frame | null = null): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.#run = null;
    this.#show(frame);
  }

  #show(frame: Frame | null): void {
    const { staging } = this.session;
    if (frame || this.#isHolding) staging.value = { ...staging.peek(), frame };
  }
}
