import { useState } from "preact/hooks";
import { t } from "../i18n";
import { dailyText } from "./dailyText";
import { countsForItsDay, streak } from "./days";
import { allResults, type KeyedResult } from "./results";

export function DailyResult({ entry }: { entry: KeyedResult }) {
  const [copied, setCopied] = useState<boolean | null>(null);
  if (!countsForItsDay(entry)) return <p class="quiet">{t("daily.not_counted")}</p>;
  const text = dailyText(entry, streak(allResults(), entry.day ?? ""));
  // A page without TLS has no clipboard, so the text can be selected too.
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => setCopied(true),
        () => setCopied(false),
      );
  return (
    <div class="row daily-result">
      <pre>{text}</pre>
      <button type="button" class="plain" data-do="copy-result" onClick={copy}>
        {t("daily.copy")}
      </button>
      <span role="status">{copied !== null && t(copied ? "daily.copied" : "daily.select")}</span>
    </div>
  );
}
