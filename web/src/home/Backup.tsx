/** The first page's buttons for exporting, importing, and opening a saved game. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { openGame } from "../parts/navigation";
import { useOneAtATime } from "../parts/oneAtATime";
import { FilePicker } from "../parts/Page";
import { showError, toast } from "../parts/toast";
import { backupReminder } from "../progress/backupReminder";
import { transport } from "../transport";
import { IS_SITE } from "../transport/connection";
import { explainMissingFile } from "../transport/upgrade";
import { showKey } from "./KeyLinks";

const backup = () => import("../progress/backup").catch(explainMissingFile);

function Export({ primary }: { primary?: boolean }) {
  const [busy, run] = useOneAtATime();
  const act = () => run(async () => (await backup()).exportAll());
  return (
    <button
      type="button"
      class={primary ? "main" : "plain"}
      data-do="export-all"
      disabled={busy}
      onClick={act}
    >
      {t("backup.export")}
    </button>
  );
}

export function Reminder() {
  if (!backupReminder().reminds) return null;
  return (
    <div class="row spread reminder">
      <span>{t("backup.reminder")}</span>
      <Export primary />
    </div>
  );
}

export function Backup() {
  const [busy, run] = useOneAtATime();
  const [report, setReport] = useState("");
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (report && status.current?.scrollIntoView({ block: "center" })), [report]);
  const pick = (file: File) =>
    run(async () => {
      toast.value = null;
      setReport("");
      setReport(await (await backup()).importAll(file));
    });
  const open = (file: File) =>
    backup()
      .then(({ isBackup }) => isBackup(file))
      .then((is) => (is ? pick(file) : openGame(() => transport.open(file))), showError);
  return (
    <section class="panel backup">
      <h2>{t("backup")}</h2>
      <p class="quiet">{t("backup.about")}</p>
      {IS_SITE && <p class="quiet">{t("site.keeping")}</p>}
      <div class="row">
        <FilePicker name="saved-game" label={t("home.open")} pick={open} />
        <Export />
        <FilePicker name="backup" label={t("backup.import")} pick={pick} />
        {!IS_SITE && (
          <button type="button" class="plain" data-do="show-key" onClick={() => showKey()}>
            {t("key")}
          </button>
        )}
      </div>
      <p ref={status} role="status">
        {busy ? t("loading") : report}
      </p>
    </section>
  );
}
