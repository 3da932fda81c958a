import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../i18n";
import type { GameEvent } from "../types";
import { post } from "./connection";
import { log, nameOf, page, review, token } from "./state";
import { type Line, linesOf } from "./story";

const MOVES_SHOWN = 80;
const worded = new WeakMap<GameEvent[], { language: string; lines: Line[] }>();

function lines(events: GameEvent[]): Line[] {
  if (worded.get(events)?.language !== language.value)
    worded.set(events, { language: language.value, lines: linesOf(events) });
  return worded.get(events)?.lines ?? [];
}

function useScrolledToEnd(growth: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    ref.current?.scrollTo(0, ref.current.scrollHeight);
  }, [growth]);
  return ref;
}

export const spoken = (entries: GameEvent[][]) =>
  entries
    .flatMap(lines)
    .map(({ seat, text }) => (seat === null ? text : `${nameOf(seat)} ${text}`))
    .join(". ");

export function Log() {
  const [whole, setWhole] = useState(false);
  const entries = log.value.slice(0, review.value ? review.value.at + 1 : undefined);
  const from = whole ? 0 : Math.max(entries.length - MOVES_SHOWN, 0);
  const ref = useScrolledToEnd(entries.length);
  return (
    <section class="box log">
      <h2>{t("log")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={ref} class="lines" tabIndex={0} role="log" aria-live="off" aria-label={t("log")}>
        {from > 0 && (
          <button type="button" class="plain small" onClick={() => setWhole(true)}>
            {t("log.earlier")}
          </button>
        )}
        {entries.slice(from).flatMap((events, entry) =>
          lines(events).map(({ seat, text, detail }, line) => (
            <p
              key={`${from + entry} ${line}`}
              class={seat !== null ? `seat-${seat}` : detail ? "quiet" : "heading"}
            >
              {seat !== null && <b>{nameOf(seat)} </b>}
              {text}
            </p>
          )),
        )}
      </div>
    </section>
  );
}

export function Chat() {
  const [text, setText] = useState("");
  const { chat } = page();
  const ref = useScrolledToEnd(chat.at(-1)?.number);
  const say = async (event: Event) => {
    event.preventDefault();
    if (text.trim() && (await post("/chat", { text }))) setText("");
  };
  return (
    <section class="box chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={ref} class="lines" tabIndex={0} role="log" aria-label={t("chat")}>
        {chat.map(({ number, seat, text }) => (
          <p key={number} class={`seat-${seat}`}>
            <b>{seat === null ? t("seat.host") : nameOf(seat)}: </b>
            {text}
          </p>
        ))}
      </div>
      {token() && (
        <form class="row" onSubmit={say}>
          <input
            name="chat"
            maxLength={300}
            autocomplete="off"
            aria-label={t("chat")}
            placeholder={t("chat")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="plain small">
            {t("chat.send")}
          </button>
        </form>
      )}
    </section>
  );
}
