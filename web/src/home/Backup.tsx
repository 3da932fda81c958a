import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { notice } from "../parts/notice";
import { useOneAtATime } from "../parts/oneAtATime";
import { FilePicker } from "../parts/Page";
import { muchToLose } from "../progress/stakes";

const backup = () => import("../progress/backup").catch(() => Promise.reject(new Error(t("error.offline"))));

function Export({ bright }: { bright?: boolean }) {
  const [busy, run] = useOneAtATime();
  const act = () => run(async () => (await backup()).exportAll());
  return (
    <button
      type="button"
      class={bright ? "main" : "plain"}
      data-do="export-all"
      disabled={busy}
      onClick={act}
    >
      {t("backup.export")}
    </button>
  );
}

export function Reminder() {
  if (!muchToLose().reminds) return null;
  return (
    <div class="row spread reminder">
      <span>{t("backup.reminder")}</span>
      <Export bright />
    </div>
  );
}

export function Backup({ children }: { children: ComponentChildren }) {
  const [busy, run] = useOneAtATime();
  const [report, setReport] = useState("");
  const pick = (file: File) =>
    run(async () => {
      notice.value = null;
      setReport("");
      setReport(await (await backup()).importAll(file));
    });
  return (
    <section class="panel backup">
      <h2>{t("backup")}</h2>
      <p class="quiet">{t("backup.about")}</p>
      <div class="row">
        {children}
        <Export />
        <FilePicker name="backup" label={t("backup.import")} accept=".json" pick={pick} />
      </div>
      <p role="status">{busy ? t("loading") : report}</p>
    </section>
  );
}
