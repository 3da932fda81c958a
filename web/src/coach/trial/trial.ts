/**
 * Runs a trial: a puzzle, or a second try at a decision.
 *
 * Nothing is stored on the server. The page keeps the player's actions, and sends them all with each
 * request.
 */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../i18n";
import type { Action, Command, Trial, TrialSetup, TrialSource, Update } from "../../protocol.gen";
import { trialActions } from "../../storage";
import { transport } from "../../transport";
import { Refusal, type TableLink, type Watcher } from "../../transport/types";

/** A completed attempt, and the points that it gains. */
export interface Outcome {
  tried: Trial;
  gain: number;
}

const absent = () => Promise.reject(new Refusal("refused", t("trial.no_table")));

function keyOfSource(source: TrialSource): string {
  if (source.kind === "generated") return `${source.grade}/${source.number}`;
  if (source.kind === "practice") return `${source.cause}/${source.number}`;
  return `${source.kind}/${source.id}/${source.at}`;
}

export class TrialRun {
  readonly setup = signal<TrialSetup | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  readonly link: TableLink;
  /** The key under which the tab stores this trial's actions. */
  readonly key: string;
  #actions: Action[];

  constructor(readonly source: TrialSource) {
    this.key = keyOfSource(source);
    this.#actions = trialActions.signal.peek()[this.key] ?? [];
    this.link = {
      id: "",
      watch: (watcher) => this.#watch(watcher),
      layout: () => this.#layout(),
      fetchUpdate: () => this.#fetchUpdate(),
      send: (command) => this.#send(command),
      fullLog: () => transport.trial.fullLog({ source, actions: this.#actions }),
      positions: absent,
      questions: absent,
      hints: absent,
      suggestion: absent,
      analysis: absent,
      analysisProgress: absent,
      invitation: absent,
      checkInvitation: absent,
      join: absent,
      rematch: absent,
      playFrom: absent,
      record: absent,
      remove: absent,
    };
  }

  #watch(watcher: Watcher): () => void {
    this.#resume().then(
      (update) => watcher.updates([update]),
      (refusal: Refusal) => watcher.gone(refusal.message),
    );
    return () => {};
  }

  async #layout() {
    this.setup.value = await transport.trial.setup({ source: this.source });
    return this.setup.value.layout;
  }

  async #fetchUpdate(): Promise<Update> {
    return (await transport.trial.state({ source: this.source, actions: this.#actions })).update;
  }

  /**
   * Resumes from the stored actions, or starts afresh if an upgrade has changed the puzzle and made them
   * illegal.
   */
  async #resume(): Promise<Update> {
    try {
      return await this.#fetchUpdate();
    } catch (refusal) {
      if (!this.#actions.length || (refusal as Refusal).isTemporary) throw refusal;
      this.#actions = [];
      return this.#fetchUpdate();
    }
  }

  #keepOverReload(actions: Action[]): void {
    trialActions.update((all) => ({ ...all, [this.key]: actions }));
  }

  async #send(command: Command): Promise<Update> {
    if (command.do !== "play") return absent();
    const tried = { source: this.source, actions: [...this.#actions, command.action] };
    const { update, complete, gain } = await transport.trial.state(tried);
    if (!complete) this.#actions = tried.actions;
    // A second try that has been judged begins afresh the next time.
    this.#keepOverReload(complete && !this.setup.value?.puzzle ? [] : this.#actions);
    this.outcome.value = complete ? { tried, gain } : null;
    return update;
  }
}

export const TrialContext = createContext<TrialRun | null>(null);
export const useTrial = () => useContext(TrialContext);
