import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { ScrollingLog } from "../parts/ScrollingLog";
import { useNames } from "../parts/Seat";
import type { GameEvent } from "../protocol.gen";
import { useLog, useScene } from "../session/hooks";
import { type LogPart, logParts } from "../session/logParts";
import { lastTurn } from "../session/logQueries";
import { type DescribedSet, useSet } from "../words/describedSet";
import { actorName, type LogLine, logLines } from "../words/events";
import { turnText } from "../words/recaps";

const PARTS_SHOWN = 30;

const styleOf = ({ seat, detail }: LogLine) =>
  seat !== null ? `seat-${seat}` : detail ? "quiet" : "heading";

function Lines({ lines, names, as: Tag = "p" }: { lines: LogLine[]; names: string[]; as?: "p" | "span" }) {
  return (
    <>
      {lines.map((line, number) => (
        <Tag key={number} class={styleOf(line)}>
          {line.seat !== null && <b>{actorName(line, names)} </b>}
          {line.text}{" "}
        </Tag>
      ))}
    </>
  );
}

/** One line that opens. Its details are drawn only then, since a game has hundreds. */
function Folded({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

/** Returns a line in place of a seat's lines. It says so if a bot or an order made any of those moves. */
const summedUp = (lines: LogLine[], seat: number, text: string): LogLine => ({
  seat,
  text,
  moved_by: lines.find((line) => line.seat === seat && line.moved_by)?.moved_by,
});

function draftSummary(entries: GameEvent[][], lines: LogLine[]): LogLine[] {
  const picks = entries.flatMap(([event]) =>
    event.kind === "move" && event.move.verb === "draft" ? { seat: event.seat, face: event.move.number } : [],
  );
  return [...new Set(picks.map(({ seat }) => seat))].map((seat) => {
    const faces = picks.filter((pick) => pick.seat === seat).map(({ face }) => face);
    return summedUp(lines, seat, t("log.drafted", { faces: faces.join(", ") }));
  });
}

function turnSummary(set: DescribedSet, log: GameEvent[][], { from, to }: LogPart, lines: LogLine[]) {
  const [{ seat }] = log[to - 1];
  // A turn begins with the last event of the move before it.
  const recap = lastTurn(log.slice(from - 1, to), seat);
  return recap ? [summedUp(lines, seat, turnText(set, recap))] : [];
}

function Part({ log, part, names }: { log: GameEvent[][]; part: LogPart; names: string[] }) {
  const set = useSet();
  const entries = log.slice(part.from, part.to);
  const lines = entries.flatMap((events) => logLines(set, events));
  if (part.kind === "move") return <Lines lines={lines} names={names} />;
  // What follows the last move, such as a new guest or the next round, stays in view.
  const after = logLines(set, log[part.to - 1]).slice(1);
  const folded = lines.slice(0, lines.length - after.length);
  const summary = part.kind === "draft" ? draftSummary(entries, folded) : turnSummary(set, log, part, folded);
  return (
    <>
      <Folded summary={<Lines lines={summary} names={names} as="span" />}>
        <Lines lines={folded} names={names} />
      </Folded>
      <Lines lines={after} names={names} />
    </>
  );
}

/** The game's log. `leftAt` is the number of moves after which the player was away. */
export function Log({ leftAt }: { leftAt: number | null }) {
  const [whole, setWhole] = useState(false);
  const names = useNames();
  // A move that is still being animated is left out, since it would give the deal away.
  const log = useLog().slice(0, useScene().mode === "watching" ? -1 : undefined);
  const parts = logParts(log);
  const missed = leftAt === null ? undefined : parts.find(({ to }) => to > leftAt + 1);
  const recent = Math.max(parts.length - PARTS_SHOWN, 0);
  const first = whole ? 0 : Math.min(recent, missed ? parts.indexOf(missed) : recent);
  return (
    <section class="pane log">
      <h2>{t("log")}</h2>
      <ScrollingLog label={t("log")} silent>
        {first > 0 && (
          <button type="button" class="plain small" onClick={() => setWhole(true)}>
            {t("log.earlier")}
          </button>
        )}
        {parts.slice(first).flatMap((part) => {
          const told = <Part key={part.from} log={log} part={part} names={names} />;
          const mark = (
            <p key="since" class="heading since">
              {t("log.since")}
            </p>
          );
          return part === missed ? [mark, told] : [told];
        })}
      </ScrollingLog>
    </section>
  );
}
