/** Defines each event's animation and sound: what flies, from which spot, and to which. */

import type { Spot } from "../parts/spots";
import type { BonusOption, CardEvent, Cause, GainEvent, GameEvent, Move } from "../protocol.gen";
import type { Cue, Sound, Token } from "./beats";

interface EventAnimation {
  ms: number;
  cues: Cue[];
  group?: string;
}

const DIE_MS = 110;
const PAYMENT_MS = 170;
const BONUS_MS = 420;
const UPGRADE_MS = 560;
const NOBLE_MS = 850;
const CARD_MS = 300;

/** On a phone, the deck is on the market's tab. */
const DECK: Spot[] = ["deck", "market"];

/** Gains with these causes are obvious from the move, so they are left out of the chain. */
const PLAIN_CAUSES: Cause["kind"][] = ["serve", "plan", "barback", "bard", "pray", "round", "start"];

const SOUNDS: Partial<Record<BonusOption["kind"], Sound>> = {
  thalers: "coins",
  beer: "pour",
  schnapps: "pour",
  monastery: "step",
  reputation: "step",
  card: "card",
};

const fly = (token: Token, from: Spot[], to: Spot[]): Cue => ({
  kind: "fly",
  flight: { token, from, to },
});
const sound = (name?: Sound): Cue[] => (name ? [{ kind: "sound", sound: name }] : []);

function origin({ kind, name }: Cause, move: Move | null): Spot[] {
  switch (kind) {
    case "serve":
      return move && "space" in move ? [`die-on:${move.space}`, `space:${move.space}`] : [];
    case "buy":
    case "recruit":
      return [`card:${move && "card" in move ? move.card : "noble"}`, "market"];
    case "upgrade":
      return move?.verb === "upgrade" ? [`space:${move.area}`] : [];
    case "guest":
      return DECK;
    case "side":
      return [`side:${name}`];
    case "barback":
    case "bard":
      return [`station:${kind}`];
    case "pray":
      return ["purse:counter_guest"];
    case "book":
    case "row":
      return ["book"];
    case "monastery":
    case "reputation":
      return [kind, "tracks"];
    case "start":
    case "round":
      return ["moon"];
    case "plan":
    case "excess":
      return ["hand"];
  }
}

function destination(option: BonusOption, seat: number): Spot[] {
  if (option.kind === "points") return [`score:${seat}`];
  if (option.kind === "monastery" || option.kind === "reputation") return [option.kind, "tracks"];
  if (option.kind === "side") return [`side:${option.name}`, "purse:schnapps"];
  return option.kind === "die" ? ["station:server"] : [`purse:${option.kind}`];
}

function ofGain({ seat, option, cause }: GainEvent, move: Move | null): EventAnimation {
  const plain = PLAIN_CAUSES.includes(cause.kind);
  const link: Cue[] = plain ? [] : [{ kind: "link", link: { seat, cause, option } }];
  const from = origin(cause, move);
  if (option.kind === "upgrade_area") {
    const flight = fly({ kind: "bonus", option }, ["purse:thalers"], [`space:${option.name}`]);
    return { ms: UPGRADE_MS, cues: [...link, flight, ...sound("upgrade")] };
  }
  if (option.kind === "card" && option.name === "noble") {
    const flights = [
      fly({ kind: "card", card: option.name }, ["door", ...from], DECK),
      fly({ kind: "points", card: option.name }, ["door", ...from], [`score:${seat}`]),
    ];
    return { ms: NOBLE_MS, cues: [...link, { kind: "open_door" }, ...flights, ...sound("noble")] };
  }
  const flight =
    option.kind === "card"
      ? fly({ kind: "card", card: option.name }, from, DECK)
      : fly({ kind: "bonus", option }, from, destination(option, seat));
  const cues = [...link, flight, ...sound(SOUNDS[option.kind])];
  return plain ? { ms: PAYMENT_MS, cues, group: "payments" } : { ms: BONUS_MS, cues };
}

/** Returns a move's animation. The player's own placed dice do not fly, since the player put them there. */
function ofMove(move: Move, seat: number, own: boolean): EventAnimation | null {
  if (move.verb === "place" || move.verb === "move") {
    const from: Spot = move.verb === "move" ? `space:${move.origin}` : "hand";
    const flight = fly({ kind: "die", face: move.face }, [from], [`space:${move.space}`]);
    return { ms: DIE_MS, cues: [...(own ? [] : [flight]), ...sound("die")], group: "dice" };
  }
  if (move.verb === "draft") {
    const die: Token = { kind: "die", face: move.number };
    const cues = own
      ? [fly(die, [`pick:${move.number}`], ["hand"]), ...sound("die")]
      : [fly(die, [`coaster:${seat}`], [`score:${seat}`])];
    return { ms: DIE_MS, cues };
  }
  if (move.verb === "remove" || move.verb === "dismiss") {
    const from: Spot[] = move.verb === "remove" ? [`space:${move.card}`] : DECK;
    return { ms: BONUS_MS, cues: [fly({ kind: "card", card: move.card }, from, ["door"])] };
  }
  if (move.verb !== "encore") return null;
  const from: Spot[] = [`space:${move.card}`, `station:${move.card}`];
  return { ms: BONUS_MS, cues: [fly({ kind: "card", card: move.card }, from, DECK)] };
}

function ofDraw(draw: CardEvent, entry: GameEvent[]): EventAnimation {
  const { card, seat } = draw;
  const alike = entry.filter((other) => other.kind === "draw" && other.seat === seat && other.card === card);
  const flight = fly({ kind: "card", card, nth: alike.indexOf(draw) }, DECK, [
    `station:${card}`,
    "empty-table",
  ]);
  return { ms: CARD_MS, cues: [flight, ...sound("card")] };
}

/**
 * Returns an event's animation. `entry` is all the events of its move, and `own` says that the shown seat
 * made it here.
 */
export function animationOf(event: GameEvent, entry: GameEvent[], own: boolean): EventAnimation | null {
  switch (event.kind) {
    case "move":
      return ofMove(event.move, event.seat, own);
    case "gain":
      return ofGain(event, entry[0].kind === "move" ? entry[0].move : null);
    case "lose": {
      const fall = fly({ kind: "bonus", option: event.option }, destination(event.option, event.seat), []);
      return { ms: PAYMENT_MS, cues: [fall], group: "losses" };
    }
    case "sign": {
      const option = { kind: "signature" } as const;
      const link: Cue = { kind: "link", link: { seat: event.seat, cause: event.cause, option } };
      return { ms: BONUS_MS, cues: [link, fly({ kind: "bonus", option }, DECK, ["book"])] };
    }
    case "draw":
      return ofDraw(event, entry);
    case "roll": {
      const die: Token = { kind: "die", face: event.number, seat: event.seat };
      return { ms: PAYMENT_MS, cues: [fly(die, ["station:server"], ["hand"])], group: "roll" };
    }
    case "draft_begins":
      return { ms: PAYMENT_MS, cues: sound("dice"), group: "roll" };
    case "round":
    case "shuffle":
    case "arrives":
    case "forfeit":
    case "turn_begins":
    case "turn_ends":
      return null;
  }
}
