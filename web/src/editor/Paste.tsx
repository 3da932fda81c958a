/** Pasted rows are read as they are typed, and shown before any is added. */

import { useEffect, useState } from "preact/hooks";
import { capital, t, worded } from "../i18n";
import { complainWithRetry } from "../parts/notice";
import type { Guest, PastedRows, RowNote } from "../protocol.gen";
import { transport } from "../transport";
import { cardName } from "../words/names";
import { changeDraft, draft, learnBonuses, shipped } from "./draft";
import { GuestTable } from "./GuestTable";
import { twinOf } from "./guestEdits";

const READ_AFTER_MS = 250;

/** Null until these very rows have been read. */
function useReading(rows: string): PastedRows | null {
  const [latest, setLatest] = useState<{ rows: string; found: PastedRows } | null>(null);
  useEffect(() => {
    if (!rows.trim()) return;
    let wanted = true;
    const read = () =>
      transport.readRows(rows).then(
        (found) => {
          learnBonuses(found.bonuses);
          if (wanted) setLatest({ rows, found });
        },
        (error) => wanted && complainWithRetry(error, read),
      );
    const timer = setTimeout(read, READ_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [rows]);
  return latest?.rows === rows ? latest.found : null;
}

function Notes({ title, notes, kind }: { title: string; notes: RowNote[]; kind: "fault" | "quiet" }) {
  if (!notes.length) return null;
  return (
    <div class="row-notes">
      <b>{title}</b>
      <ul>
        {notes.map(({ row, text, why }) => (
          <li key={row} class={kind}>
            {row === null ? capital(worded(why)) : t("paste.note", { row, text, why: worded(why) })}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Preview({ found }: { found: PastedRows }) {
  const lines = found.read.map(({ row, guest }) => ({
    label: [t("paste.row", { row }), guest.name].filter(Boolean).join(": "),
    guest,
  }));
  return (
    <>
      <Notes title={t("paste.problems")} notes={found.problems} kind="fault" />
      {lines.length > 0 && <GuestTable title={t("paste.read", { n: lines.length })} lines={lines} />}
      {found.read.map(({ row, guest }) => {
        const twin = twinOf(draft().set, shipped(), guest);
        return (
          twin && (
            <p key={row} class="warning">
              {t("paste.twin", { row, name: cardName(twin) })}
            </p>
          )
        );
      })}
      <Notes title={t("paste.passed_over")} notes={found.passed_over} kind="quiet" />
    </>
  );
}

/** All the rows or none, so that a corrected paste adds nobody twice. */
export function Paste({ add }: { add: (guests: Partial<Guest>[]) => void }) {
  const { rows } = draft();
  const [open, setOpen] = useState(Boolean(rows));
  const found = useReading(rows);
  const keep = (typed: string) =>
    changeDraft((own) => {
      own.rows = typed;
    });
  const addRows = () => {
    if (!found || draft().rows !== rows) return;
    add(found.read.map(({ guest }) => guest));
    keep("");
  };
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("editor.paste")}</summary>
      <label for="rows">{t("editor.paste_how")}</label>
      <textarea
        id="rows"
        name="rows"
        rows={5}
        value={rows}
        placeholder={t("editor.paste_example")}
        onInput={(event) => keep(event.currentTarget.value)}
      />
      <div class="rows-read" aria-live="polite">
        {found ? <Preview found={found} /> : rows.trim() && <p class="quiet">{t("editor.checking")}</p>}
      </div>
      <button
        type="button"
        class="main"
        data-do="add-rows"
        disabled={!found || found.problems.length > 0}
        onClick={addRows}
      >
        {t("editor.add_rows")}
      </button>
    </details>
  );
}
