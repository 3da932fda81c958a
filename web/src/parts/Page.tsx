import type { ComponentChildren } from "preact";
import { language, t } from "../i18n";
import { prefer, storageFailed } from "../kept";
import { Icon } from "./Icon";
import { showRules } from "./Rules";

export function LanguageSwitch() {
  const other = language.value === "en" ? "pl" : "en";
  return (
    <button type="button" class="plain" lang={other} onClick={() => prefer({ language: other })}>
      {{ en: "English", pl: "Polski" }[other]}
    </button>
  );
}

export function FilePicker({
  label,
  accept,
  pick,
}: {
  label: string;
  accept: string;
  pick: (file: File) => void;
}) {
  return (
    <label class="button plain">
      {label}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) pick(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** Every screen but the table. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <header class="row spread">
        <a class="brand" href="#/">
          <Icon name="home" /> Karczma
        </a>
        <span class="row">
          <button type="button" class="plain" onClick={() => showRules()}>
            {t("rules")}
          </button>
          <LanguageSwitch />
        </span>
      </header>
      <main>
        {title && <h1>{title}</h1>}
        {storageFailed.value && (
          <p class="fault" role="alert">
            {t("error.storage")}
          </p>
        )}
        {children}
      </main>
      <footer>{t("credits")}</footer>
    </div>
  );
}
