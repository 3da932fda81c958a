import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { language, languageName, t } from "../i18n";
import { LANGUAGES } from "../protocol.gen";
import { prefer, storageFailed } from "../storage";
import { SetContext } from "../words/describedSet";
import { Icon } from "./Icon";
import { Loading, type Request } from "./requests";
import { showRules } from "./rules";

export function LanguageSwitch() {
  const others = LANGUAGES.filter((code) => code !== language.value);
  return (
    <>
      {others.map((code) => (
        <button key={code} type="button" class="plain" lang={code} onClick={() => prefer({ language: code })}>
          {languageName(code)}
        </button>
      ))}
    </>
  );
}

/**
 * A button that picks a file. It accepts any type, since iOS disables files whose extension it does not
 * know.
 */
export function FilePicker({
  name,
  label,
  pick,
}: {
  name?: string;
  label: string;
  pick: (file: File) => void;
}) {
  return (
    <label class="button plain">
      {label}
      <input
        type="file"
        name={name}
        class="unseen"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) pick(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** The frame of every screen but the table: a header, a title and a footer. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }) {
  const set = useContext(SetContext);
  return (
    <div class="page">
      <header class={`row spread ${title ? "street" : ""}`}>
        <a class="brand" href="#/">
          <Icon name="home" />
          <span>
            {t("title")} <small>{t("unofficial")}</small>
          </span>
        </a>
        <span class="row">
          <button type="button" class="plain" data-do="rules" onClick={() => showRules({ set })}>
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
      <footer>
        {t("credits")}{" "}
        <a href="./notices.txt" target="_blank" rel="noopener">
          {t("licences")}
        </a>
      </footer>
    </div>
  );
}

/** The page that is shown until a screen's first request has been answered. */
export const LoadingPage = ({ request }: { request: Request<unknown> }) => (
  <Page>
    <Loading request={request} />
  </Page>
);
