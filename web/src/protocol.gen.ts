// Made from karczma._table.protocol by `python run.py protocol`. Do not edit.

export const FOUNDER_CLAIM_DAYS = 14 as const;
export const LANGUAGES = ["en", "de", "pl"] as const;
export const DEFAULT_LANGUAGE = "en" as const;
export const LEVELS = [
  "level1",
  "level2",
  "level3",
  "level4",
  "level5",
  "level6",
  "level7",
  "level8",
] as const;
export const BOTS = [
  "random",
  "level1",
  "easy",
  "level2",
  "level3",
  "level4",
  "normal",
  "level5",
  "level6",
  "level7",
  "level8",
  "expert",
] as const;
export const EXPERTS = ["level8", "expert"] as const;
export const MAX_NAME = 40 as const;
export const HOUSE_RULES = [
  "ten_rounds",
  "twelve_rounds",
  "more_guests",
  "last_noble",
  "rich_abbey",
  "poor_harvest",
  "market_day",
  "servants_guild",
  "loyal_regulars",
  "sober_town",
  "one_start_card",
  "lean_guest_book",
] as const;
export const TWISTS = {
  rich_abbey: 1,
  poor_harvest: 1,
  market_day: 1,
  servants_guild: 1,
  loyal_regulars: 1,
  sober_town: 2,
  one_start_card: 4,
  lean_guest_book: 5,
} as const;
export const GAME_LENGTHS = { ten_rounds: 10, twelve_rounds: 12 } as const;
export const MODULES = [1, 2, 3, 4, 5] as const;
export const FEWEST_SEATS = 2 as const;
export const MOST_SEATS = 4 as const;
export const NOT_PRINTED = ["source", "confirmed", "name", "picture"] as const;
export const DOUBTED_SOURCES = ["recalled", "designed"] as const;
export const GRADES = [1, 2, 3] as const;
export const ID_PATTERN = "[0-9a-f]{20}" as const;
export const MOST_PUZZLES = 9999 as const;
export const CAUSES = [
  "drafting",
  "placing",
  "order",
  "goods_lost",
  "late_upgrades",
  "regulars_kept",
  "purchases",
  "schnapps",
  "counter_guests",
  "bonuses",
] as const;
export const POSITIONS_PER_CAUSE = 3 as const;
export const DAILY_RIVAL = "level4" as const;
export const DAILY_CYCLE = [
  { module: 4, twist: null, kind: "module4" },
  { module: 5, twist: null, kind: "module5" },
  { module: 5, twist: "market_day", kind: "market_day" },
  { module: 5, twist: "lean_guest_book", kind: "lean_guest_book" },
  { module: 1, twist: null, kind: "module1" },
  { module: 2, twist: null, kind: "module2" },
  { module: 3, twist: null, kind: "module3" },
  { module: 4, twist: null, kind: "module4" },
  { module: 5, twist: null, kind: "module5" },
  { module: 5, twist: "servants_guild", kind: "servants_guild" },
  { module: 5, twist: "poor_harvest", kind: "poor_harvest" },
  { module: 1, twist: null, kind: "module1" },
  { module: 2, twist: null, kind: "module2" },
  { module: 3, twist: null, kind: "module3" },
  { module: 4, twist: null, kind: "module4" },
  { module: 5, twist: null, kind: "module5" },
  { module: 5, twist: "loyal_regulars", kind: "loyal_regulars" },
  { module: 5, twist: "one_start_card", kind: "one_start_card" },
  { module: 1, twist: null, kind: "module1" },
  { module: 2, twist: null, kind: "module2" },
  { module: 3, twist: null, kind: "module3" },
  { module: 4, twist: null, kind: "module4" },
  { module: 5, twist: null, kind: "module5" },
  { module: 5, twist: "rich_abbey", kind: "rich_abbey" },
  { module: 5, twist: "sober_town", kind: "sober_town" },
  { module: 1, twist: null, kind: "module1" },
  { module: 2, twist: null, kind: "module2" },
  { module: 3, twist: null, kind: "module3" },
] as const;
export const MOST_STARS = 3 as const;
export const LONGEST_CHAT = 300 as const;
export const KEY_PATTERN = "[0-9a-f]{32}" as const;
export const LONGEST_CODE = 8000 as const;
export const MOST_LISTED = 500 as const;

/* */
export type Action = Steps | CarryDie | Undo;
/* */
export type Move =
  | PlainMove
  | NumberedMove
  | DieMove
  | ShiftMove
  | JuggleMove
  | CardMove
  | UpgradeMove
  | TreatMove
  | ChooseMove;
/* */
export type BonusOption = CountedOption | NamingOption | BareOption;
/* */
export type TextValue = string | number | TextData | TextValue[];
/* */
export type Command =
  | Play
  | SetIfChanged
  | SetDraftOrder
  | AnswerAhead
  | ChangeSeat
  | Leave
  | AnswerRematch
  | AnswerClaim
  | Resign
  | VoteToAbandon
  | ChangeOptions
  | AddSeat
  | RemoveSeat
  | Say;
/* */
export type Pace = Tonight | OverDays;
/* */
export type Change = NumberChange | EntryChange | ItemChange;
/* */
export type GameEvent =
  MoveEvent | NumberedEvent | CardEvent | GainEvent | LossEvent | SignEvent | ForfeitEvent;
/* */
export type TrialSource = GeneratedPuzzle | Practice | PastDecision;

/**
 * Takes `back` moves back, and then plays `moves`, stopping after one that reveals a card or die.
 *
 * If any step is refused, none takes effect. `unasked` marks the moves that continue a
 * Serve all after a question. They are undone together with the tap before them.
 */
export interface Steps {
  kind: "steps";
  back?: number;
  /*   */
  moves?: string[];
  unasked?: boolean;
}
/**
 * Moves a die from the space `origin` to `space`. None for either means the player's hand.
 */
export interface CarryDie {
  kind: "carry";
  face: number;
  origin?: string | null;
  space?: string | null;
}
/* */
export interface Undo {
  kind: "undo";
}
/* */
export interface AddSeat {
  do: "add_seat";
  seat: number;
}
/**
 * Asks for a new game with the same deal, from after `at` moves, or by default for a rematch.
 */
export interface Again {
  at?: number | null;
}
/* */
export interface Aids {
  top_drawn: number;
  uses: DieUse[];
  row_fillers: string[];
  turn: TurnAids | null;
}
/**
 * A space that could take a die of the draft, and what it would pay.
 */
export interface DieUse {
  face: number;
  space: string;
  raises: number;
  pays: CountedOption;
}
/* */
export interface CountedOption {
  kind: "thalers" | "beer" | "schnapps" | "monastery" | "reputation" | "points";
  amount: number;
}
/* */
export interface TurnAids {
  placed: Move[];
  rates: {
    [k: string]: number;
  };
  upgrade_prices: {
    [k: string]: number;
  };
  room: {
    [k: string]: number;
  };
  forecast: Forecast;
  offers: Offer[];
  serve_all: string[];
  pause: Pause | null;
  waste: Waste;
  better_order: Reordering | null;
  planned: string[];
  to_planning: number;
}
/* */
export interface PlainMove {
  verb: "keep" | "redraw" | "ready" | "sing" | "pray" | "end" | "skip";
  text: string;
}
/**
 * `number` is a start card, a number of nobles or a column, each counted from 1, or a drafted face.
 */
export interface NumberedMove {
  verb: "start" | "nobles" | "sign" | "draft";
  text: string;
  number: number;
}
/* */
export interface DieMove {
  verb: "place" | "serve";
  text: string;
  face: number;
  space: string;
  raises: number;
}
/* */
export interface ShiftMove {
  verb: "move";
  text: string;
  face: number;
  origin: string;
  space: string;
  raises: number;
}
/* */
export interface JuggleMove {
  verb: "juggle";
  text: string;
  face: number;
  to: number;
}
/* */
export interface CardMove {
  verb: "buy" | "recruit" | "remove" | "dismiss" | "encore";
  text: string;
  card: string;
}
/* */
export interface UpgradeMove {
  verb: "upgrade";
  text: string;
  area: string;
  returned: number;
  price: number;
}
/* */
export interface TreatMove {
  verb: "treat";
  text: string;
  side: string;
}
/* */
export interface ChooseMove {
  verb: "choose";
  text: string;
  option: BonusOption;
}
/* */
export interface NamingOption {
  kind: "card" | "side" | "upgrade_area";
  name: string;
}
/* */
export interface BareOption {
  kind: "counter_guest" | "die" | "upgrade" | "remove" | "eject" | "dismiss" | "signature";
}
/**
 * What a plan pays, the goods and track positions once it is served, and the bonuses that it reaches.
 */
export interface Forecast {
  pays: PlanData;
  thalers: Span;
  beer: Span;
  schnapps: Span;
  monastery: Span;
  reputation: Span;
  bonuses: Bonus[];
  possible_bonuses: Bonus[];
}
/* */
export interface PlanData {
  thalers: number;
  beer: number;
  monastery: number;
  reputation: number;
}
/**
 * A forecast amount. Anything above `sure` depends on how a question is answered.
 */
export interface Span {
  sure: number;
  most: number;
}
/**
 * A bonus. Several options make it a choice, and none makes it an empty space.
 */
export interface Bonus {
  text: string;
  options: BonusOption[];
}
/**
 * Something for sale. `ways` are the legal moves that buy it.
 */
export interface Offer {
  move: Move;
  ways: Move[];
  affordability: "now" | "once_served" | "by_choice" | "with_schnapps" | "out_of_reach";
  reason: TextData | null;
}
/**
 * A key of the catalogue and the values for its placeholders, as JSON can carry them.
 */
export interface TextData {
  key: string;
  values: {
    [k: string]: TextValue;
  };
}
/**
 * An upgrade worth making before the next die is served.
 *
 * It may need the entertainer `side` to be paid first, or a number of cards to be `returned`.
 */
export interface Pause {
  area: string;
  side: string | null;
  returned: number;
}
/**
 * What ending the turn now would cost, and whether a move could still save some of it.
 */
export interface Waste {
  dice: number;
  goods: CountedOption[];
  buried: string[];
  last_turn: boolean;
  points_left: boolean;
  avoidable: boolean;
}
/* */
export interface Reordering {
  back: number;
  moves: string[];
}
/* */
export interface Analysis {
  seats: number[];
  lost: number[];
  puzzles: OwnPuzzle[];
  chances: Chances[];
  mistakes: Mistake[];
  habits: Habit[];
  costs: {
    [k: string]: number;
  }[];
  lessons: MainLesson[];
  story: Passage[];
}
/**
 * A seat's last turn, after `at` moves, in which more points were possible.
 */
export interface OwnPuzzle {
  seat: number;
  at: number;
}
/* */
export interface Chances {
  moves: number;
  round: number;
  chances: number[];
}
/* */
export interface Mistake {
  at: number;
  round: number;
  seat: number;
  played: Move[];
  better: Move[];
  only_played: Move[];
  only_better: Move[];
  margin: number;
  cause:
    | (
        | "drafting"
        | "placing"
        | "order"
        | "goods_lost"
        | "late_upgrades"
        | "regulars_kept"
        | "purchases"
        | "schnapps"
        | "counter_guests"
        | "bonuses"
      )
    | null;
  reason: TextData;
}
/* */
export interface Habit {
  seat: number;
  cause:
    | "drafting"
    | "placing"
    | "order"
    | "goods_lost"
    | "late_upgrades"
    | "regulars_kept"
    | "purchases"
    | "schnapps"
    | "counter_guests"
    | "bonuses";
  cost: number;
  turns: Lapse[];
}
/* */
export interface Lapse {
  at: number;
  round: number;
  cost: number;
}
/* */
export interface MainLesson {
  seat: number;
  cause:
    | "drafting"
    | "placing"
    | "order"
    | "goods_lost"
    | "late_upgrades"
    | "regulars_kept"
    | "purchases"
    | "schnapps"
    | "counter_guests"
    | "bonuses";
  text: TextData;
  moments: number[];
}
/**
 * One sentence of the story. A front end sets its text's `name` to that of its seat.
 */
export interface Passage {
  kind: "lead" | "turning_point" | "best_turn" | "points";
  seat: number;
  at: number;
  text: TextData;
}
/* */
export interface AnalysisProgress {
  done: number;
}
/**
 * An answer that is given ahead of its question.
 */
export interface Answer {
  round: number;
  phase: "evening" | "filling" | "closing";
  move: string;
}
/**
 * Answers in advance the question whose answers are `among`. A `move` of None withdraws the answer.
 */
export interface AnswerAhead {
  do: "answer";
  seat: number;
  round: number;
  phase: "evening" | "filling" | "closing";
  /*   */
  among: string[];
  move: string | null;
}
/**
 * The answer to somebody who says that a seat, or a club's membership, is theirs.
 */
export interface AnswerClaim {
  do: "claim";
  number: number;
  id: string;
  approve: boolean;
}
/* */
export interface AnswerRematch {
  do: "rematch";
  accept: boolean;
}
/**
 * An action in the game. It is refused unless `version` is that of the table, or of the early moves.
 */
export interface Play {
  do: "play";
  version: number | string;
  action: Action;
}
/**
 * Says how the seat's early turn is to be played if the market changes.
 */
export interface SetIfChanged {
  do: "if_changed";
  seat: number;
  if_changed: "wait" | "as_it_stands" | "leave_out";
  second_choice: string | null;
}
/**
 * Sets how the seat drafts in the player's absence. `faces` move to the front of the preferred order.
 */
export interface SetDraftOrder {
  do: "draft";
  seat: number;
  draft: "ask" | "faces" | "bot";
  /*   */
  faces: number[];
}
/* */
export interface ChangeSeat {
  seen?: string | null;
  do: "seat";
  seat: number;
  to: "bot" | "person" | "open";
  level?: string;
}
/* */
export interface Leave {
  seen?: string | null;
  do: "leave";
}
/* */
export interface Resign {
  seen?: string | null;
  do: "resign";
  seat: number;
}
/**
 * Proposes or agrees to abandon the game. Disagreeing ends the proposal, also one's own.
 */
export interface VoteToAbandon {
  seen?: string | null;
  do: "abandon";
  agree: boolean;
}
/**
 * Sets the game's options in the waiting room. With `house_rules` of None, those stay as they are.
 */
export interface ChangeOptions {
  do: "options";
  module: number;
  house_rules?:
    | (
        | "ten_rounds"
        | "twelve_rounds"
        | "more_guests"
        | "last_noble"
        | "rich_abbey"
        | "poor_harvest"
        | "market_day"
        | "servants_guild"
        | "loyal_regulars"
        | "sober_town"
        | "one_start_card"
        | "lean_guest_book"
      )[]
    | null;
  hints: boolean;
  pace: Pace;
}
/**
 * A game at one sitting. With a clock, each seat has a bank of `minutes` for the whole game.
 */
export interface Tonight {
  kind: "tonight";
  minutes: number | null;
}
/**
 * A game by turns over days. With a clock, a seat has that many `days` each time it is called.
 */
export interface OverDays {
  kind: "days";
  days: number | null;
}
/* */
export interface RemoveSeat {
  seen?: string | null;
  do: "remove_seat";
  seat: number;
}
/**
 * A chat message. The sender makes up a `key` for it, so that a retry does not add it twice.
 */
export interface Say {
  do: "say";
  text: string;
  key?: string | null;
}
/* */
export interface Area {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  /*   */
  gives: number[];
  cost: number;
  discount: number;
}
/**
 * What the host may change in the waiting room, besides the hints and the pace.
 */
export interface Arranging {
  may_deal: boolean;
  fixed_rules: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  may_add_seat: boolean;
  removable: number[];
}
/**
 * A person who has been asked to take an open seat in a rematch.
 */
export interface AskedInfo {
  name: string | null;
  declined: boolean;
  me: boolean;
}
/* */
export interface Board {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  /*   */
  rounds: string[][];
  schnapps_tiles: {
    [k: string]: number;
  };
  monastery_length: number;
  monastery: {
    [k: string]: string | string[];
  };
}
/* */
export interface CardEvent {
  kind: "draw" | "arrives";
  seat: number;
  card: string;
  changes: Change[];
}
/**
 * `amount` was added to one of the seat's numbers.
 */
export interface NumberChange {
  field:
    | "thalers"
    | "beer"
    | "schnapps"
    | "monastery"
    | "reputation"
    | "points"
    | "counter_guests"
    | "tables";
  amount: number;
}
/**
 * `amount` was added to one entry of a list of numbers.
 */
export interface EntryChange {
  field: "guest_book";
  index: number;
  amount: number;
}
/**
 * An item was added to a list. After the move, it is in the first of `added_to` that holds it.
 */
export interface ItemChange {
  item: string;
  added_to: ("upgraded" | "sides" | "deck_top" | "deck_unseen" | "laid_out")[];
  taken_from: ("upgraded" | "sides" | "deck_top" | "deck_unseen" | "laid_out") | null;
}
/**
 * Why something happened. `name` is the guest or the entertainer's side, and otherwise empty.
 */
export interface Cause {
  kind:
    | "start"
    | "round"
    | "monastery"
    | "reputation"
    | "book"
    | "row"
    | "serve"
    | "plan"
    | "barback"
    | "bard"
    | "pray"
    | "buy"
    | "recruit"
    | "upgrade"
    | "excess"
    | "guest"
    | "side";
  name: string;
}
/**
 * A game with a goal. The table keeps all of it, so a later edit of its file changes no game.
 */
export interface Challenge {
  kind: "challenge";
  id: string | null;
  title: {
    [k: string]: string;
  };
  story: {
    [k: string]: string;
  } | null;
  lesson: {
    [k: string]: string;
  } | null;
  picture: string;
  /*   */
  stars: string[][];
  seat: number;
  /*   */
  rivals: string[];
}
/* */
export interface ChallengeInfo {
  challenge: Challenge;
  module: number;
  round: number;
  house_rules: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  goal: TextData[][];
}
/* */
export interface ChatMessage {
  number: number;
  seat: number | null;
  name: string | null;
  text: string;
  key?: string | null;
  is_new_link?: boolean;
}
/**
 * Somebody's request for the seat, or the club's membership, that has this number.
 */
export interface Claim {
  number: number;
  id: string;
}
/* */
export interface ClaimStatus {
  names: ClaimableName[];
  claimed: number | null;
  is_in: boolean;
}
/* */
export interface ClaimableName {
  number: number;
  name: string | null;
}
/* */
export interface ClubCommand {
  command: SetUsualGame | RemoveMember | RenewLink | HandOver | AnswerClaim;
}
/**
 * `components` is the TOML of the club's set, or empty for the shipped one. None leaves it as it is.
 */
export interface SetUsualGame {
  do: "usual";
  game: UsualGame;
  components?: string | null;
}
/* */
export interface UsualGame {
  module?: number;
  players?: number;
  /*   */
  house_rules?: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  hints?: boolean;
  pace?: Tonight | OverDays;
}
/* */
export interface RemoveMember {
  do: "remove";
  member: number;
}
/* */
export interface RenewLink {
  do: "renew";
}
/* */
export interface HandOver {
  do: "hand_over";
  member: number;
}
/* */
export interface ClubName {
  id: string;
  name: string;
}
/* */
export interface ClubOfGame {
  club: string | null;
}
/* */
export interface ClubPage {
  id: string;
  name: string;
  me: number;
  founder: number;
  invite: string | null;
  claims: Claim[];
  usual: UsualGame1;
  set_name: string | null;
  running: RunningGame[];
  standings: Standing[];
  records: ClubRecord[];
  today: DailyScore[];
  finished: Results;
}
/* */
export interface UsualGame1 {
  module: number;
  players: number;
  /*   */
  house_rules: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  hints: boolean;
  pace: Tonight | OverDays;
}
/* */
export interface RunningGame {
  id: string;
  module: number;
  round: number;
  players: PlayerInfo[];
  deciders: number[];
  own_seat: number | null;
  has_room: boolean;
}
/**
 * What the page is told about who plays a seat.
 */
export interface PlayerInfo {
  name: string | null;
  person: boolean;
  bot: string | null;
  bot_played: boolean;
  open: boolean;
  mine: boolean;
  connected: boolean;
  host: boolean;
  resigned: boolean;
  votes_to_abandon: boolean | null;
  asked: AskedInfo | null;
}
/* */
export interface Standing {
  member: number;
  name: string;
  rating: number | null;
  games: number;
  wins: number;
  ahead_of: {
    [k: string]: number;
  };
}
/* */
export interface ClubRecord {
  module: number;
  house_rules: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  set_name: string | null;
  name: string;
  score: number;
  ended: number;
}
/* */
export interface DailyScore {
  name: string;
  score: number | null;
  marks: (("hints" | "bot" | "other_rival" | "known_deal") | ("abandoned" | "resigned"))[];
}
/* */
export interface Results {
  results: ListedResult[];
  has_more: boolean;
}
/* */
export interface ListedResult {
  module: number;
  house_rules: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  set_name: string | null;
  game: string;
  ended: number;
  seats: ResultSeat[];
  marks: (("hints" | "bot" | "other_rival" | "known_deal") | ("abandoned" | "resigned"))[];
  is_kept: boolean;
}
/* */
export interface ResultSeat {
  member: number | null;
  name: string | null;
  bot: string | null;
  score: number;
  place: number;
  resigned: boolean;
}
/* */
export interface Column {
  /*   */
  costs: number[];
  /*   */
  cells: string[];
}
/* */
export interface ComingQuestion {
  seat: number;
  round: number;
  phase: "evening" | "filling" | "closing";
  moves: Move[];
}
/* */
export interface ComparedGame {
  name: string | null;
  score: number;
  marks: ("hints" | "bot" | "other_rival" | "known_deal")[];
  rounds: ComparedRound[];
}
/* */
export interface ComparedRound {
  round: number;
  score: number;
  bought: Move[];
}
/**
 * How much lead a second try loses against the coach's choice, and how much the played move lost.
 */
export interface Comparison {
  margin: number;
  is_mistake: boolean;
  played_margin: number;
  better: Move[];
  reason: TextData;
}
/**
 * Everything that is printed on the cards and boards.
 */
export interface ComponentSet {
  format: number;
  name: string;
  /*   */
  house_rules: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  limits: Limits;
  starting_deck: StartingDeck;
  patrons: {
    [k: string]: Patron;
  };
  tavern_cards: {
    [k: string]: TavernCard;
  };
  areas: {
    [k: string]: Area;
  };
  guests: {
    [k: string]: Guest;
  };
  summer: Board;
  winter: Board;
  sides: {
    [k: string]: Side;
  };
  reputation: Reputation;
  start_cards: StartCards;
  guest_book: GuestBook;
}
/* */
export interface Limits {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  white_dice: number;
  coloured_dice: number;
  display: number;
  /*   */
  guests_per_turn: number[];
  /*   */
  noble_prices: number[];
  schnapps_kept: number;
  signature_tiles: number;
}
/* */
export interface StartingDeck {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  regulars: {
    [k: string]: number;
  };
  /*   */
  cards: string[];
}
/* */
export interface Patron {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  die: number;
  vp: number;
}
/* */
export interface TavernCard {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  cost: number;
  vp: number;
  count: number;
  module: number;
}
/* */
export interface Guest {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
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
/* */
export interface Side {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  cost: number;
  /*   */
  bonuses: string[];
}
/* */
export interface Reputation {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  /*   */
  track: (number | string | string[])[];
}
/* */
export interface StartCards {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  shown: number;
  /*   */
  cards: string[][];
}
/* */
export interface GuestBook {
  source: "box" | "booklet" | "published" | "recalled" | "designed";
  /*   */
  confirmed: string[];
  row_bonus: string;
  /*   */
  columns: Column[];
}
/* */
export interface ConditionStatus {
  text: TextData;
  measure:
    | "win"
    | "score"
    | "lead"
    | "best_turn"
    | "cards"
    | "upgrades"
    | "monastery"
    | "reputation"
    | "schnapps"
    | "signatures"
    | "rows"
    | "nobles"
    | "bought"
    | "treats"
    | "redraws"
    | "wasted";
  value: number;
  target: number;
  met: boolean;
  failed: boolean;
}
/**
 * Enters a finished game of today's evening into the leaderboard of each of the player's clubs.
 */
export interface DailyEntry {
  seat: HeldSeat;
  is_repeat?: boolean;
}
/* */
export interface HeldSeat {
  id: string;
  token: string;
}
/* */
export interface Decision {
  legal: Move[];
  question: OpenQuestion | null;
  aids: Aids;
  stopped: Stopped | null;
}
/* */
export interface OpenQuestion {
  bonus: Bonus;
  cause: Cause;
}
/**
 * Early moves that stop short, because of new guests that the seat could afford, or an obstacle.
 */
export interface Stopped {
  new_guests: string[];
  obstacle: Obstacle | null;
  planned: Move[];
  rest: string[];
}
/* */
export interface Obstacle {
  kind:
    | "guest_gone"
    | "sold_out"
    | "question"
    | "illegal"
    | "tile_gone"
    | "tile_came"
    | "bonus_gone"
    | "other_effect";
  move: Move;
}
/**
 * A browser's push address. Only that browser knows it, so it needs no other proof.
 */
export interface Device {
  endpoint: string;
}
/* */
export interface DiceArea {
  faces: number[];
  any_face: boolean;
  payout: "thalers" | "beer" | "monastery";
}
/* */
export interface DisplayedGuest {
  guest: string;
  tile: boolean;
}
/**
 * A decision that the member can make, or has made, before the seat's turn comes.
 */
export interface Early {
  seat: number;
  version: string;
  view: Position;
  log: GameEvent[][];
  decision: Decision | null;
  closing: Move | null;
  can_undo: boolean;
  if_changed: "wait" | "as_it_stands" | "leave_out";
  second_choice: string | null;
  second_choices: string[];
}
/* */
export interface Position {
  seat: number | null;
  rules: number;
  module: number;
  round: number;
  rounds: number;
  phase: "setup" | "evening" | "filling" | "draft" | "planning" | "serving" | "closing" | "over";
  first_player: number;
  to_move: number | null;
  question: QuestionData | null;
  waiting: string[];
  waiting_causes: string[];
  market: MarketData;
  seats: SeatPosition[];
  turn: TurnData | null;
  winners: number[];
}
/* */
export interface QuestionData {
  bonus: string;
  cause: string;
}
/* */
export interface MarketData {
  display: DisplayedGuest[];
  pile: GuestPile | null;
  guest_deck: string[];
  supply: {
    [k: string]: number;
  };
  tiles: number;
  start_cards: number[];
}
/* */
export interface GuestPile {
  guest: string;
  left: number;
  tile: boolean;
}
/* */
export interface SeatPosition {
  score: number;
  score_parts: {
    [k: string]: number;
  };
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
  extra_dice: number;
  dice: number[];
  coaster: number[];
  shuffles: number;
  points?: number;
  tables: number;
  built_tables: number;
}
/* */
export interface TurnData {
  placed: PlacedDie[];
  free: string[];
  served: string[];
  raises: number;
  songs: number;
  bought: string[];
  recruited: number;
  plan: PlanData;
  late_raises: number;
  rates: RatesData;
  signs: number | null;
  as_at_ready: boolean;
}
/* */
export interface PlacedDie {
  face: number;
  space: string;
}
/* */
export interface RatesData {
  cashbox: number;
  barrel: number;
  brewer: number;
}
/**
 * A move. `moved_by` is None if the seat's own player made it.
 */
export interface MoveEvent {
  kind: "move";
  seat: number;
  move: Move;
  moved_by: ("bot" | "order" | "clock" | "timeout") | null;
}
/**
 * `number` is the new round, the rolled face, or a count of shuffled cards or white dice.
 *
 * At the beginning and the end of a turn, it is the seat's score.
 */
export interface NumberedEvent {
  kind: "round" | "roll" | "shuffle" | "draft_begins" | "turn_begins" | "turn_ends";
  seat: number;
  number: number;
}
/* */
export interface GainEvent {
  kind: "gain";
  seat: number;
  option: BonusOption;
  cause: Cause;
  changes: Change[];
}
/* */
export interface LossEvent {
  kind: "lose";
  seat: number;
  option: CountedOption;
  cause: Cause;
  changes: Change[];
}
/* */
export interface SignEvent {
  kind: "sign";
  seat: number;
  column: number;
  cause: Cause;
  changes: Change[];
}
/* */
export interface ForfeitEvent {
  kind: "forfeit";
  seat: number;
  bonus: Bonus;
  cause: Cause;
}
/**
 * How many positions the expert and the coach examine in a turn: on this host, and at full strength.
 */
export interface Effort {
  budget: number;
  full_budget: number;
}
/**
 * Some moves of one seat. `dice` and `plan` are those of its turn after the last move.
 */
export interface Example {
  seats: SeatPosition[];
  log: GameEvent[][];
  dice: DieUse[];
  plan: PlanData;
}
/**
 * An error. `_text` is for the page to translate, and `_code` is the key of the innermost cause.
 */
export interface Failure {
  detail: string;
  _text: TextData;
  _code: string;
}
/**
 * The events of the set-up and then of each move, and the scores after each round.
 */
export interface FullLog {
  revision: number;
  log: GameEvent[][];
  scores: number[][];
}
/**
 * What an export keeps of a table besides its saved game. It is part of a stored format.
 */
export interface GameDetails {
  moved: number;
  occasion: Lesson | MedalDaily | ParDaily | ScoreToBeat | Challenge | null;
  known_deal: boolean;
  hinted: boolean;
  /*   */
  bot_played: number[];
  /*   */
  friends: number[];
  /*   */
  resigned?: number[];
  abandoned?: boolean;
}
/* */
export interface Lesson {
  kind: "lesson";
}
/* */
export interface MedalDaily {
  kind: "daily";
  day: string;
  medals: Medals;
  twist:
    | (
        | "rich_abbey"
        | "poor_harvest"
        | "market_day"
        | "servants_guild"
        | "loyal_regulars"
        | "sober_town"
        | "one_start_card"
        | "lean_guest_book"
      )
    | null;
}
/**
 * The score that each medal needs.
 */
export interface Medals {
  bronze: number;
  silver: number;
  gold: number;
}
/**
 * A day's game that was begun in version 0.1.0, which had one par in place of the medals.
 */
export interface ParDaily {
  kind: "daily";
  day: string;
  par: number;
}
/**
 * A game from a "Beat my score" link.
 */
export interface ScoreToBeat {
  kind: "score_to_beat";
  score: number;
  bot_seed: string;
  budget: number;
  code: string;
}
/* */
export interface GeneratedPuzzle {
  kind: "generated";
  grade: 1 | 2 | 3;
  number: number;
  name: string;
}
/* */
export interface GoalStatus {
  stars: StarStatus[];
  marks: ("hints" | "bot" | "other_rival" | "known_deal" | "resigned")[];
  earned: number;
}
/* */
export interface StarStatus {
  conditions: ConditionStatus[];
  met: boolean;
}
/* */
export interface HeldTokens {
  tokens: {
    /*     */
    [k: string]: string;
  };
}
/**
 * A socket's first message. It carries the token, which in a URL would end up in a proxy's log.
 */
export interface Hello {
  token?: string | null;
  hidden?: boolean;
}
/* */
export interface Hint {
  moves: Move[];
  added: Move[];
  omitted: Move[];
  score: number;
  lead: number;
  as_good: boolean;
  reason: TextData;
}
/**
 * Asks for hints after `at` moves, or by default for the current decision.
 */
export interface HintRequest {
  at?: number | null;
}
/* */
export interface Hints {
  version: number | string;
  hints: Hint[];
}
/* */
export interface ImportedGame {
  record: string;
  details: GameDetails;
}
/* */
export interface Invitation {
  invite: string;
}
/* */
export interface InvitedClub {
  id: string;
  name: string;
  names: ClaimableName[];
  claimed: number | null;
  is_in: boolean;
  founder: number;
}
/* */
export interface Join {
  invite: string;
  name: string;
  key?: string | null;
}
/* */
export interface JoinClub {
  invite: string;
  name: string;
}
/* */
export interface Joined {
  token: string;
  seat: number;
}
/* */
export interface Keyring {
  seats: Ticket[];
  is_owner: boolean;
  may_found_a_club: boolean;
}
/**
 * A table's id, and the token for playing at it.
 */
export interface Ticket {
  id: string;
  token: string;
}
/**
 * Adds `seats` to the key, and any seat that the key has taken in the game that it is `invited_to`.
 */
export interface KeyringRequest {
  /*   */
  seats?: HeldSeat[];
  invited_to?: string | null;
  earlier_key?: string | null;
}
/**
 * The facts about a game that last as long as its deal, such as its set and its tracks.
 */
export interface Layout {
  rounds: Bonus[][];
  monastery: Bonus[][];
  reputation: (number | Bonus[])[];
  deal: number;
  description: SetDescription;
  shipped_set: boolean;
  season: string;
  score_parts: string[];
  patron_pays: {
    [k: string]: number;
  };
  coaster_holders: number[][];
}
/* */
export interface SetDescription {
  bonuses: {
    [k: string]: Bonus;
  };
  unconfirmed: string[];
  dice_areas: {
    [k: string]: DiceArea;
  };
  table_sharers: string[];
  set: ComponentSet;
}
/* */
export interface Link {
  text: string;
}
/**
 * Names the position after `at` moves of a link's game, and perhaps `count` - 1 later ones.
 */
export interface LinkAt {
  code: string;
  at: number;
  count?: number;
}
/* */
export interface LinkCode {
  code: string;
}
/* */
export interface LinkedDay {
  day: string | null;
}
/* */
export interface NewChallenge {
  id: string;
  name: string;
}
/**
 * Claims the seat or the club's membership of that `number`. Without one, it only asks for the status.
 */
export interface NewClaim {
  invite: string;
  number?: number | null;
}
/* */
export interface NewClub {
  name: string;
  founder: string;
}
/* */
export interface NewDaily {
  day: string;
  name: string;
}
/* */
export interface NewGame {
  module: number;
  /*   */
  seats: NewSeat[];
  components?: string | null;
  /*   */
  house_rules?: (
    | "ten_rounds"
    | "twelve_rounds"
    | "more_guests"
    | "last_noble"
    | "rich_abbey"
    | "poor_harvest"
    | "market_day"
    | "servants_guild"
    | "loyal_regulars"
    | "sober_town"
    | "one_start_card"
    | "lean_guest_book"
  )[];
  hints?: boolean;
  pace?: Tonight | OverDays;
}
/* */
export interface NewSeat {
  name?: string | null;
  bot?: string | null;
  open?: boolean;
}
/* */
export interface NewKey {
  new_key: string;
}
/* */
export interface NewLesson {
  module: number;
  name: string;
}
/* */
export interface NewOwnChallenge {
  text: string;
  name: string;
}
/* */
export interface NewSeatLink {
  seat: number;
}
/* */
export interface NewTryToBeat {
  code: string;
  name: string;
}
/**
 * A person's standing orders, which are followed while they are away. Nobody else sees them.
 */
export interface Orders {
  draft: "ask" | "faces" | "bot";
  /*   */
  faces: number[];
  /*   */
  answers: Answer[];
}
/**
 * A player's own file, which has been checked.
 */
export interface OwnChallenge {
  info: ChallengeInfo;
  text: string;
}
/* */
export interface OwnOrders {
  seat: number;
  orders: Orders;
  face_order: number[];
}
/* */
export interface OwnerCode {
  code: string;
}
/* */
export interface OwnersKey {
  key: string;
}
/**
 * The decision after `at` moves of a finished game, as a second try or as a puzzle.
 */
export interface PastDecision {
  kind: "retry" | "own_puzzle";
  id: string;
  at: number;
}
/**
 * One of the shipped positions for practising a habit.
 */
export interface Practice {
  kind: "practice";
  cause:
    | "drafting"
    | "placing"
    | "order"
    | "goods_lost"
    | "late_upgrades"
    | "regulars_kept"
    | "purchases"
    | "schnapps"
    | "counter_guests"
    | "bonuses";
  number: number;
  name: string;
}
/* */
export interface PushKey {
  key: string | null;
}
/* */
export interface PushMessage {
  game: string;
  title: string;
  body: string;
}
/**
 * `best` and `obvious` are the points that a turn adds to `score`. `proved` says that none is better.
 */
export interface Puzzle {
  score: number;
  best: number;
  obvious: number;
  proved: boolean;
  solution: Move[];
  explanation: TextData;
}
/* */
export interface QrCode {
  dark: boolean[][];
}
/* */
export interface ReadRow {
  row: number;
  guest: Guest;
}
/* */
export interface Rulebook {
  rounds: Bonus[][];
  monastery: Bonus[][];
  reputation: (number | Bonus[])[];
  module: number;
  description: SetDescription;
  cards: string[];
  market: MarketData;
  score_parts: string[];
  examples: {
    [k: string]: Example;
  };
}
/**
 * Without a set, it asks for the shipped one.
 */
export interface RulebookRequest {
  module: number;
  set?: {
    [k: string]: unknown;
  } | null;
}
/* */
export interface ScoreToBeatInfo {
  name: string | null;
  score: number;
  marks: ("hints" | "bot" | "other_rival" | "known_deal")[];
  module: number;
  bots: string[];
  own_rules: boolean;
  weaker_expert: boolean;
}
/**
 * The changes to one seat that this member may make.
 */
export interface SeatOptions {
  bot_in: number | null;
  can_change_bot: boolean;
  can_take_back: boolean;
  can_resign: boolean;
  can_open: boolean;
  can_get_link: boolean;
  is_guests: boolean;
}
/**
 * Where friends reach the server. `url` is None if they cannot, or while its tunnel is opening.
 */
export interface ServerAddress {
  url: string | null;
  is_tunnel: boolean;
  failure: string | null;
}
/* */
export interface SetCheck {
  reading: SetReading;
  choices: BonusOption[];
  faults: SetIssue[];
  warnings: SetIssue[];
  toml: string | null;
}
/**
 * What Python works out about a set for the page. A path is a list of TOML keys, joined by dots.
 */
export interface SetReading {
  bonuses: {
    [k: string]: Bonus;
  };
  unconfirmed: string[];
  dice_areas: {
    [k: string]: DiceArea;
  };
  table_sharers: string[];
}
/* */
export interface SetIssue {
  places: string[];
  text: TextData;
}
/* */
export interface Sheet {
  /*   */
  columns: ("name" | "cost" | "die" | "vp" | "bonus" | "count" | "module" | "pile" | "skip" | "unset")[];
  /*   */
  rows: SheetRow[];
}
/* */
export interface SheetRow {
  cells: string[];
  ticked: boolean;
}
/**
 * A problem with a cell, a row, a column or the whole grid. Rows and columns count from 0.
 */
export interface SheetMark {
  row: number | null;
  column: number | null;
  text: TextData;
}
/* */
export interface SheetReading {
  guests: ReadRow[];
  faults: SheetMark[];
  doubts: SheetMark[];
  bonuses: {
    [k: string]: Bonus;
  };
}
/* */
export interface SideBySide {
  own: ComparedGame;
  sender: ComparedGame;
  replay: string;
}
/* */
export interface Subscribing {
  tokens: {
    /*     */
    [k: string]: string;
  };
  subscription: Subscription;
}
/* */
export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  language: string;
}
/* */
export interface Suggestion {
  version: number | string;
  moves: string[];
}
/* */
export interface Summary {
  module: number;
  round: number;
  to_move: number | null;
  deciders?: number[];
  scores: number[];
  winners: number[];
  stars?: number;
  id: string;
  moved: number;
  players: PlayerInfo[];
  finished: boolean;
  abandoned: boolean;
  unseated: boolean;
  online: boolean;
  known_deal: boolean;
  hinted: boolean;
  scenario: Lesson | MedalDaily | ParDaily | ScoreToBeat | Challenge | null;
  marks: ("hints" | "bot" | "other_rival" | "known_deal" | "own_rules" | "lesson" | "resigned")[];
  record_open: boolean;
  shared: boolean;
  rematch: string | null;
}
/**
 * A seat that is tied for the most points. `kept` is the amount of goods that breaks the tie.
 */
export interface TiedSeat {
  seat: number;
  kept: number;
}
/**
 * A puzzle or a second try, with all the `actions` that the player has taken in it.
 */
export interface Trial {
  source: TrialSource;
  /*   */
  actions?: Action[];
}
/* */
export interface TrialSetup {
  layout: Layout;
  at: number;
  puzzle: Puzzle | null;
}
/**
 * A trial after its actions. The move that completes it is not played, so the player can try again.
 */
export interface TrialState {
  update: Update;
  complete: boolean;
  gain: number;
}
/**
 * Everything that the page needs to draw a table for one member or a spectator.
 */
export interface Update {
  version: number;
  finished: boolean;
  to_move: number | null;
  view: Position;
  revision: number;
  length: number;
  new_events: GameEvent[][];
  new_events_from: number;
  previous_revision: number | null;
  statuses: ("awaited" | "deciding" | "done" | "idle")[];
  seconds_left: (number | null)[];
  goal: GoalStatus | null;
  places: number[];
  tie: TiedSeat[];
  players: PlayerInfo[];
  stamp: string;
  deal: number;
  abandoned: boolean;
  member: boolean;
  unseated: boolean;
  host: boolean;
  online: boolean;
  hints: boolean;
  pace: Pace;
  known_deal: boolean;
  hinted: boolean;
  scenario: Lesson | MedalDaily | ParDaily | ScoreToBeat | Challenge | null;
  rematch: string | null;
  may_chat: boolean;
  may_invite: boolean;
  orders: OwnOrders[];
  own_changes: number;
  seat_options: SeatOptions[];
  arranging: Arranging | null;
  may_vote: boolean;
  home_seat: number;
  record_open: boolean;
  has_score_to_beat: boolean;
  chat: ChatMessage[];
  claims: Claim[];
  undo_seat: number | null;
  decision: Decision | null;
  early: Early | null;
}
