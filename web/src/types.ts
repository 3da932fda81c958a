/** The JSON that the server sends. */

export type Worded = Record<"en" | "pl", string>;
export interface Sourced {
  source: string;
  confirmed: string[];
}
export interface Guest extends Sourced {
  cost: number;
  die: number;
  vp: number;
  count: number;
  module: number;
  pile: boolean;
  bonus: string;
  name: string | null;
  picture: string | null;
}
export interface Board extends Sourced {
  rounds: string[][];
  schnapps_tiles: Record<string, number>;
  monastery_length: number;
  monastery: Record<string, string>;
}
export interface ComponentSet {
  name: string;
  house_rules: string[];
  limits: Sourced & {
    white_dice: number;
    coloured_dice: number;
    display: number;
    guests_per_turn: number[];
    noble_prices: number[];
    schnapps_kept: number;
    signature_tiles: number;
  };
  starting_deck: Sourced & { regulars: Record<string, number>; cards: string[] };
  patrons: Record<string, Sourced & { die: number; vp: number }>;
  tavern_cards: Record<string, Sourced & { cost: number; vp: number; count: number; module: number }>;
  areas: Record<string, Sourced & { gives: number[]; cost: number; discount: number }>;
  guests: Record<string, Guest>;
  summer: Board;
  winter: Board;
  sides: Record<string, Sourced & { cost: number; bonuses: string[] }>;
  reputation: Sourced & { track: (number | string)[] };
  start_cards: Sourced & { shown: number; cards: string[][] };
  guest_book: Sourced & { row_bonus: string; columns: { costs: number[]; cells: string[] }[] };
}
export interface Box {
  set: ComponentSet;
  unconfirmed: string[];
  rounds: string[][];
  monastery: string[];
  reputation: (number | string)[];
  away_seconds: number;
  share_url: string | null;
}

export interface Seat {
  score: number;
  score_parts: Record<string, number>;
  thalers: number;
  beer: number;
  schnapps: number;
  counter_guests: number;
  monastery: number;
  reputation: number;
  upgraded: string[];
  sides: string[];
  guest_book: number[];
  deck_top: string[];
  deck_unseen: string[];
  discard: string[];
  laid_out: string[];
  dice: number[];
  coaster: number[];
}
export interface Turn {
  placed: { face: number; space: string }[];
  free: string[];
  served: string[];
  raises: number;
  songs: number;
  plan: Record<"thalers" | "beer" | "monastery" | "reputation", number>;
}
export type Phase = "setup" | "evening" | "filling" | "draft" | "planning" | "serving" | "closing" | "over";
export interface View {
  module: number;
  round: number;
  rounds: number;
  phase: Phase;
  first_player: number;
  to_move: number | null;
  question: { bonus: string; cause: string } | null;
  market: {
    display: { guest: string; tile: boolean }[];
    pile: { guest: string; left: number; tile: boolean } | null;
    guest_deck: string[];
    supply: Record<string, number>;
    tiles: number;
  };
  seats: Seat[];
  turn: Turn | null;
  winners: number[];
}
export interface Aids {
  top_drawn?: number;
  uses?: Record<number, { space: string; raises: number; pays: string }[]>;
  raises?: Record<string, number>;
  rates?: Record<string, string>;
  prices?: Record<string, number>;
  forecast?: Record<"thalers" | "beer" | "schnapps" | "monastery" | "reputation", number> &
    Record<"bonuses" | "affordable" | "with_schnapps", string[]>;
  reasons?: Record<string, Worded>;
  serve_all?: string[];
  pause?: string | null;
  lost?: Record<string, number>;
  planned?: string[];
  to_planning?: number;
  buried?: string[];
  better_order?: { back: number; moves: string[] };
}
export interface Scene {
  view: View;
  legal: string[];
  aids: Aids;
}
export interface Chair {
  name: string | null;
  bot: string | null;
  open: boolean;
  mine: boolean;
  connected?: boolean;
}
export interface Orders {
  draft: "ask" | "faces" | "bot";
  faces: number[];
  answers: { round: number; phase: string; move: string }[];
  plan: string[];
  plan_round: number;
}
export interface Ahead {
  seat: number;
  orders: Orders;
  questions: { round: number; phase: string; moves: string[] }[];
  can_sketch?: boolean;
  sketch?: Scene;
  offer?: string[];
}
export type GameEvent = [kind: string, seat: number, what: string, amount: number, cause: string];
export interface Answer {
  version: number;
  finished: boolean;
  to_move: number | null;
  legal: string[];
  view: View;
  _page: {
    revision: number;
    length: number;
    news: GameEvent[][];
    news_from: number;
    chairs: Chair[];
    host: boolean;
    online: boolean;
    hints: boolean;
    known_deal: boolean;
    rematch: string | null;
    chat: { number: number; seat: number | null; text: string }[];
    away: number | null;
    undo: number;
    by_orders: boolean;
    aids?: Aids;
    ahead?: Ahead;
  };
}
export interface Story {
  revision: number;
  log: GameEvent[][];
  scores: number[][];
}
export interface Summary {
  id: string;
  moved: number;
  module: number;
  round: number;
  to_move: number | null;
  scores: number[];
  winners: number[];
  chairs: Chair[];
  online: boolean;
  shared: boolean;
  rematch: string | null;
}
export interface Ticket {
  id: string;
  token: string;
}
