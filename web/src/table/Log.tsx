import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Lines } from "../parts/Lines";
import { useNames } from "../parts/Seat";
import { useScene, useSelected } from "../session/hooks";
import { linesOf } from "../words/events";

const MOVES_SHOWN = 80;

export function Log() {
  const [whole, setWhole] = useState(false);
  const names = useNames();
  const entries = useSelected(({ log }) => log.entries).slice(0, useScene().length + 1);
  const from = whole ? 0 : Math.max(entries.length - MOVES_SHOWN, 0);
  return (
    <section class="pane log">
      <h2>{t("log")}</h2>
      <Lines label={t("log")} growth={entries.length} silent>
        {from > 0 && (
          <button type="button" class="plain small" onClick={() => setWhole(true)}>
            {t("log.earlier")}
          </button>
        )}
        {entries.slice(from).flatMap((events, entry) =>
          linesOf(events).map(({ seat, text, detail }, line) => (
            <p
              key={`${from + entry} ${line}`}
              class={seat !== null ? `seat-${seat}` : detail ? "quiet" : "heading"}
            >
              {seat !== null && <b>{names[seat]} </b>}
              {text}
            </p>
          )),
        )}
      </Lines>
    </section>
  );
}
