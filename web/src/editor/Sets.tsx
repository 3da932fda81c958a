import { call, complain, download, go } from "../api";
import { t, worded } from "../i18n";
import { ownSets, without } from "../kept";
import { ask } from "../parts/Dialog";
import { FilePicker, Page } from "../parts/Page";
import type { ComponentSet } from "../types";
import { checkSet } from "./check";
import { unconfirmed } from "./draft";

function keep(set: ComponentSet): void {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  ownSets.update((all) => ({ ...all, [id]: { set, step: 0, rows: "" } }));
  go(`sets/${id}`);
}

export function exportSet(set: ComponentSet): void {
  checkSet(set).then(({ toml, faults }) => {
    if (toml) download(`${set.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`, new Blob([toml]));
    else complain(t("setup.bad_set", { cause: `${faults[0].where} ${worded(faults[0].text)}` }));
  }, complain);
}

export function Sets() {
  const begin = () =>
    call<ComponentSet>("/_/sets/shipped").then((set) => keep({ ...set, name: t("sets.new_name") }), complain);
  const discard = (id: string) =>
    ask(
      t("delete"),
      [t("sets.delete_sure")],
      [[t("delete"), () => ownSets.update((all) => without(all, id))]],
    );
  return (
    <Page title={t("editor.title")}>
      <section class="panel">
        <p>{t("sets.about")}</p>
        <div class="row">
          <button type="button" class="main" data-do="new-set" onClick={begin}>
            {t("sets.new")}
          </button>
          <FilePicker
            label={t("sets.import")}
            accept=".toml,.txt"
            pick={(file) => call<ComponentSet>("/_/sets/import", file).then(keep, complain)}
          />
        </div>
        <ul class="games">
          {Object.entries(ownSets.signal.value).map(([id, { set }]) => (
            <li key={id}>
              <a href={`#/sets/${id}`}>
                <b>{set.name || t("sets.new_name")}</b>
                <span class="quiet">{t("editor.left", { n: unconfirmed(set).length })}</span>
              </a>
              <a class="button plain" href={`#/new/${id}`}>
                {t("sets.play")}
              </a>
              <button type="button" class="plain" onClick={() => exportSet(set)}>
                {t("sets.export")}
              </button>
              <button type="button" class="plain" onClick={() => discard(id)}>
                {t("delete")}
              </button>
            </li>
          ))}
        </ul>
      </section>
    </Page>
  );
}
