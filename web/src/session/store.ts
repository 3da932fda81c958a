/**
 * Runs one session: it passes inputs to the reducer, performs its effects, and exposes its state as
 * signals.
 */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Action, Command, Move } from "../protocol.gen";
import type { Refusal, TableLink } from "../transport/types";
import type { Version } from "./acting";
import { reduce } from "./reducer";
import { type Scene, type Staging, sceneOf } from "./scene";
import {
  type Effect,
  type Intent,
  NEW_SESSION,
  type NonMoveCommand,
  type Session,
  type Tap,
  type TransportEvent,
} from "./state";

const ASK_AGAIN_MS = 1000;

/** The effects that a screen performs. `begun` says that the player has started a new action. */
export type ScreenEffect =
  Extract<Effect, { type: "announce" | "show_error" | "not_taken" }> | { type: "begun" };

export class SessionStore {
  readonly #state = signal(NEW_SESSION);
  readonly #listeners = new Set<(effect: ScreenEffect) => void>();
  #suggestion: AbortController | null = null;
  readonly state: ReadonlySignal<Session> = this.#state;
  /** The stage sets this to choose the frame that the scene shows. */
  readonly staging = signal<Staging>({ frame: null, followsTurns: false });
  readonly scene: ReadonlySignal<Scene | null>;

  constructor(readonly link: TableLink) {
    // These are separate signals, so that a keystroke or a lifted die does not make a new scene.
    const layout = computed(() => this.state.value.layout);
    const update = computed(() => this.state.value.update);
    const mode = computed(() => this.state.value.mode);
    this.scene = computed(
      () =>
        layout.value && update.value && sceneOf(layout.value, update.value, mode.value, this.staging.value),
    );
  }

  /** Follows the table until the returned function is called. */
  follow(): () => void {
    const stop = this.link.watch({
      updates: (updates) =>
        batch(() => {
          for (const update of updates) this.#apply({ type: "updated", update });
        }),
      connection: (connected) => this.#apply({ type: "connection", connected }),
      gone: (why) => this.#apply({ type: "gone", why }),
    });
    return () => {
      this.#apply({ type: "leave_screen" });
      stop();
    };
  }

  listen(listener: (effect: ScreenEffect) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  dispatch(intent: Intent): void {
    const effects = this.#apply(intent);
    if (effects.some(({ type }) => type === "send" || type === "fetch_suggestion"))
      this.#emit({ type: "begun" });
  }

  act(action: Action, version?: Version): void {
    this.dispatch({ type: "act", action, version });
  }

  sendCommand(command: NonMoveCommand): void {
    this.dispatch({ type: "command", command });
  }

  tap(tap: Tap): void {
    this.dispatch({ type: "tap", tap });
  }

  play(move: Move): void {
    this.tap({ kind: "move", move });
  }

  #apply(input: Intent | TransportEvent): Effect[] {
    const [next, effects] = reduce(this.#state.peek(), input);
    this.#state.value = next;
    for (const effect of effects) this.#run(effect);
    return effects;
  }

  #run(effect: Effect): void {
    const { link } = this;
    const showError = (refusal: Refusal) => {
      this.#emit({ type: "show_error", refusal });
      return null;
    };
    switch (effect.type) {
      case "send":
        this.#send(effect.id, effect.command, false);
        break;
      case "fetch_update":
        link.fetchUpdate().then((update) => this.#apply({ type: "updated", update }), showError);
        break;
      case "fetch_layout":
        orNull(effect.again ? pause(ASK_AGAIN_MS).then(link.layout) : link.layout()).then((layout) =>
          this.#apply({ type: "layout", layout }),
        );
        break;
      case "fetch_log":
        orNull(link.fullLog()).then((fullLog) => this.#apply({ type: "full_log", fullLog }));
        break;
      case "fetch_suggestion":
        this.#suggestion = new AbortController();
        this.#suggest(this.#suggestion.signal, showError);
        break;
      case "abort_suggestion":
        this.#suggestion?.abort();
        break;
      case "fetch_position":
        link
          .positions(effect.at, 1)
          .catch(showError)
          .then((views) => this.#apply({ type: "position", at: effect.at, view: views?.[0] ?? null }));
        break;
      case "announce":
      case "not_taken":
      case "show_error":
        this.#emit(effect);
        break;
      default:
        effect satisfies never;
    }
  }

  /**
   * Fetches a suggestion. A cancelled one is dropped, so that it is not taken for the answer to a later
   * request.
   */
  async #suggest(signal: AbortSignal, showError: (refusal: Refusal) => null): Promise<void> {
    const failed = (refusal: Refusal) => (signal.aborted ? null : showError(refusal));
    const suggestion = await this.link.suggestion(signal).catch(failed);
    if (!signal.aborted) this.#apply({ type: "suggestion", suggestion });
  }

  /**
   * Sends a command, and retries once if no answer comes. Only the answer may have been lost, but a repeat
   * is harmless.
   */
  #send(id: number, command: Command, repeated: boolean): void {
    this.link.send(command).then(
      (update) => this.#apply({ type: "accepted", id, update }),
      (refusal: Refusal) => {
        if (refusal.kind === "unreachable" && !repeated) this.#send(id, command, true);
        else this.#apply({ type: "refused", id, command, refusal, repeated });
      },
    );
  }

  #emit(effect: ScreenEffect): void {
    for (const listener of this.#listeners) listener(effect);
  }
}

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));
const orNull = <T>(request: Promise<T>) => request.catch(() => null);
