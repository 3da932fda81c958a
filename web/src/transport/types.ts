/** The interface between the page and whatever hosts the tables: a server, or the site's worker. */

import type {
  Analysis,
  AnalysisProgress,
  ComingQuestion,
  Command,
  FullLog,
  Hints,
  Invitation,
  Join,
  Joined,
  Layout,
  Position,
  Suggestion,
  Ticket,
  Update,
} from "../protocol.gen";

/** The error with which a transport's requests fail. `code` is the key of the innermost cause. */
export class Refusal extends Error {
  constructor(
    readonly kind: "unreachable" | "gone" | "refused",
    message: string,
    readonly code = "",
    /** Whether the same request may well succeed later. */
    readonly isTemporary = kind === "unreachable",
  ) {
    super(message);
  }
}

export interface Watcher {
  /** Receives updates. They may come late, twice or out of order, and some may never come. */
  updates(updates: Update[]): void;
  connection(connected: boolean): void;
  gone(why: string): void;
}

/** The requests for one table, made as one member or as a spectator. */
export interface TableLink {
  /** It is empty for a trial or a replay, which no host stores. */
  readonly id: string;
  readonly token?: string;
  /** For a replay, the code in its link. */
  readonly replayCode?: string;
  /** Watches the table until the returned function is called. It reconnects by itself. */
  watch(watcher: Watcher): () => void;
  layout(): Promise<Layout>;
  fetchUpdate(): Promise<Update>;
  send(command: Command): Promise<Update>;
  questions(): Promise<ComingQuestion[]>;
  fullLog(): Promise<FullLog>;
  /** Fetches `count` positions, beginning with the one after `first` moves. A long run is cut short. */
  positions(first: number, count: number): Promise<Position[]>;
  /** Fetches hints for the position after `at` moves, or by default for the current decision. */
  hints(at?: number): Promise<Hints>;
  /** Fetches a suggested plan. It has no time limit, but the signal cancels it. */
  suggestion(signal: AbortSignal): Promise<Suggestion>;
  analysis(): Promise<Analysis>;
  analysisProgress(): Promise<AnalysisProgress>;
  invitation(): Promise<Invitation>;
  /** Rejects unless the invitation is valid and a seat is open. */
  checkInvitation(invitation: Invitation): Promise<Invitation>;
  join(request: Join): Promise<Joined>;
  rematch(): Promise<Ticket>;
  /** Creates a new game with the same deal, from after that many moves. */
  playFrom(moves: number): Promise<Ticket>;
  record(): Promise<Blob>;
  remove(): Promise<void>;
}

interface HostRequest {
  method: string;
  path: string;
  token?: string;
  /** A player's key to send in place of this browser's own. */
  key?: string;
  body?: Blob | string;
  signal: AbortSignal;
  /** Whether it waits for a bot or the coach, so that a timeout does not mean that the host has hung. */
  isSlow?: boolean;
}

/**
 * Delivers requests to the host: over the network, or on the static site to a worker. The build picks one.
 */
export interface Backend {
  /**
   * Resolves when requests can be made, and only then do their time limits start. It may reject with a
   * `Refusal`.
   */
  ready(): Promise<void>;
  fetch(request: HostRequest): Promise<Response>;
  watch(table: Pick<TableLink, "id" | "token" | "fetchUpdate">, watcher: Watcher): () => void;
}
