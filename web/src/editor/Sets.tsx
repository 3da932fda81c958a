import { t } from "../i18n";
import { ask } from "../parts/Dialog";
import { useFetched } from "../parts/fetched";
import { download, go } from "../parts/navigation";
import { complain } from "../parts/notice";
import { FilePicker, Page } from "../parts/Page";
import { fileOf } from "../parts/setFile";
import type { ComponentSet } from "../protocol.gen";
import { ownSets, without } from "../storage";
import { transport } from "../transport";

function keep(set: ComponentSet): void {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  ownSets.update((all) => ({ ...all, [id]: { set, step: 0, rows: "" } }));
  go(`sets/${id}`);
}

export function exportSet(set: ComponentSet): void {
  const name = `${set.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`;
  fileOf(set).then((toml) => download(name, new Blob([toml])), complain);
}

function LeftToConfirm({ set }: { set: ComponentSet }) {
  const verdict = useFetched(() => transport.checkSet(set));
  return <span class="quiet">{verdict && t("editor.left", { n: verdict.reading.unconfirmed.length })}</span>;
}

export function Sets() {
  const begin = () =>
    transport.shippedSet().then(({ set }) => keep({ ...set, name: t("sets.new_name") }), complain);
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
            pick={(file) => transport.importSet(file).then(keep, complain)}
          />
        </div>
        <ul class="games">
          {Object.entries(ownSets.signal.value).map(([id, { set }]) => (
            <li key={id}>
              <a href={`#/sets/${id}`}>
                <b>{set.name || t("sets.new_name")}</b>
                <LeftToConfirm set={set} />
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
