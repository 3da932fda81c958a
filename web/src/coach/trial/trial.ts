/** A puzzle, or a second try at a decision. The page keeps what was done, and a table is laid out from that. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../i18n";
import type { Action, Command, Trial, TrialSource, TrialTerms, Update } from "../../protocol.gen";
import { Refusal, type TableLink, type Transport, type Watcher } from "../../transport/types";

/** A finished try, and the points that it adds. */
export interface Outcome {
  tried: Trial;
  gain: number;
}

const absent = () => Promise.reject(new Refusal("refused", t("trial.no_table")));

export class TrialRun {
  readonly terms = signal<TrialTerms | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  readonly link: TableLink;
  #actions: Action[] = [];

  constructor(
    readonly source: TrialSource,
    private readonly transport: Transport,
  ) {
    this.link = {
      id: "",
      watch: (watcher) => this.#watch(watcher),
      layout: () => this.#layout(),
      look: () => this.#look(),
      send: (command) => this.#send(command),
      story: () => transport.trial.story({ source, actions: this.#actions }),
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
    this.#look().then(
      (update) => watcher.updates([update]),
      (refusal: Refusal) => watcher.gone(refusal.message),
    );
    return () => {};
  }

  async #layout() {
    this.terms.value = await this.transport.trial.terms({ source: this.source });
    return this.terms.value.layout;
  }

  async #look(): Promise<Update> {
    return (await this.transport.trial.state({ source: this.source, actions: this.#actions })).update;
  }

  async #send(command: Command): Promise<Update> {
    if (command.do !== "play") return absent();
    const tried = { source: this.source, actions: [...this.#actions, command.action] };
    const { update, complete, gain } = await this.transport.trial.state(tried);
    if (!complete) this.#actions = tried.actions;
    this.outcome.value = complete ? { tried, gain } : null;
    return update;
  }
}

export const TrialContext = createContext<TrialRun | null>(null);
export const useTrial = () => useContext(TrialContext);
