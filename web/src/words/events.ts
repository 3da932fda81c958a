/** Puts the log's events into words, each with its cause. */

import { has, language, listed, t } from "../i18n";
import type { BonusOption, Cause, GameEvent, Move, MoveEvent } from "../protocol.gen";
import { bonusText } from "./bonuses";
import type { DescribedSet } from "./describedSet";
import { moveText, upgradeText } from "./moves";
import { cardName, columnCosts, sideName } from "./names";

export interface LogLine {
  seat: number | null;
  text: string;
  detail?: boolean;
  moved_by?: MoveEvent["moved_by"];
}

export function causeText(set: DescribedSet, { kind, name }: Cause): string {
  if (kind === "guest") return cardName(set, name);
  if (kind === "side") return sideName(name);
  return has(`cause.${kind}`) ? t(`cause.${kind}`) : "";
}

export const withCause = (set: DescribedSet, text: string, cause: Cause) =>
  causeText(set, cause) ? `${text} (${causeText(set, cause)})` : text;

function gainText(set: DescribedSet, option: BonusOption): string {
  switch (option.kind) {
    case "card":
      return t("event.card", { card: cardName(set, option.name, "object") });
    case "side":
      return t("event.side", { side: sideName(option.name) });
    case "upgrade_area":
      return upgradeText(option.name, "log");
    case "thalers":
    case "beer":
    case "schnapps":
    case "monastery":
    case "reputation":
    case "points":
      return t(`gain.${option.kind}`, { n: option.amount });
    case "counter_guest":
    case "die":
      return t(`gain.${option.kind}`);
    // A question is never gained. The log has its answer instead.
    case "upgrade":
    case "remove":
    case "eject":
    case "dismiss":
    case "signature":
      return "";
  }
}

export type Consequence = Extract<GameEvent, { kind: "gain" | "lose" | "sign" | "forfeit" }>;

/** Says what happens to a seat, without the cause. It is empty for the card that a move has named. */
export function consequenceText(set: DescribedSet, event: Consequence): string {
  switch (event.kind) {
    case "gain":
      return event.cause.kind === "buy" || event.cause.kind === "recruit" ? "" : gainText(set, event.option);
    case "lose":
      return t(`lose.${event.option.kind}`, { n: event.option.amount });
    case "sign":
      return t("log.sign", { costs: columnCosts(set, event.column) });
    case "forfeit":
      return t("event.forfeit", { bonus: bonusText(set, event.bonus.options) });
  }
}

/**
 * Says whether a move gets text of its own. A placement is logged when served, and a choice by what it
 * brings.
 */
export const isLogged = ({ verb }: Move, alone: boolean) =>
  verb !== "choose" && verb !== "sign" && verb !== "ready" && !(verb === "place" && alone);

/**
 * Builds the lines of text for one move. What follows from a seat's action is appended to that action's
 * line.
 */
class LogWriter {
  readonly lines: LogLine[] = [];
  #run: string[] = [];

  constructor(private readonly set: DescribedSet) {}

  write(event: GameEvent, next: GameEvent | undefined, alone: boolean): void {
    const { set } = this;
    const { seat } = event;
    switch (event.kind) {
      case "move":
        if (isLogged(event.move, alone)) this.lines.push({ seat, text: moveText(set, event.move, "log") });
        break;
      case "round":
        this.lines.push({ seat: null, text: t("round", { n: event.number }) });
        break;
      case "arrives":
        this.lines.push({
          seat: null,
          text: t("event.arrives", { card: cardName(set, event.card) }),
          detail: true,
        });
        break;
      case "draw":
        this.#list(event, next, cardName(set, event.card));
        break;
      case "roll":
        this.#list(event, next, String(event.number));
        break;
      case "shuffle":
        this.#add(seat, t("event.shuffle"));
        break;
      case "gain":
      case "lose":
      case "sign":
      case "forfeit": {
        const text = consequenceText(set, event);
        if (text) this.#add(seat, withCause(set, text, event.cause));
        break;
      }
      case "draft_begins":
      case "turn_begins":
      case "turn_ends":
        break;
      default:
        event satisfies never;
    }
  }

  #list({ kind, seat }: GameEvent, next: GameEvent | undefined, thing: string): void {
    this.#run.push(thing);
    if (next?.kind === kind && next.seat === seat) return;
    this.lines.push({ seat, text: t(`event.${kind}`, { things: listed(this.#run.splice(0)) }) });
  }

  #add(seat: number, text: string): void {
    const last = this.lines.at(-1);
    if (last?.seat === seat) last.text += `, ${text}`;
    else this.lines.push({ seat, text });
  }
}

const cache = new WeakMap<GameEvent[], { language: string; lines: LogLine[] }>();

/** Returns the lines of text for one entry of the log. */
export function logLines(set: DescribedSet, events: GameEvent[]): LogLine[] {
  const known = cache.get(events);
  if (known?.language === language.value) return known.lines;
  const writer = new LogWriter(set);
  for (const [index, event] of events.entries()) writer.write(event, events[index + 1], events.length === 1);
  const [move] = events;
  const [first] = writer.lines;
  if (move?.kind === "move" && first?.seat === move.seat) first.moved_by = move.moved_by;
  cache.set(events, { language: language.value, lines: writer.lines });
  return writer.lines;
}

/** Returns the name that begins a line of the log, and says so if a bot or an order moved for that player. */
export const actorName = ({ seat, moved_by }: LogLine, names: string[]) =>
  seat === null ? "" : moved_by ? t(`log.by_${moved_by}`, { name: names[seat] }) : names[seat];
