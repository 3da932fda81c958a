import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../i18n";
import { go } from "../parts/navigation";
import { Page } from "../parts/Page";
import { activeSet, description } from "../words/activeSet";
import { Comparison } from "./Comparison";
import { changeDraft, confirm, draft, draftId, edit, put, verdict } from "./draft";
import { Remarks, TextField } from "./fields";
import { PARTS, partOf } from "./parts";
import { exportSet, Sets } from "./Sets";

export function Editor({ id, section = "guided" }: { id: string; section?: string }) {
  useLayoutEffect(() => edit(id), [id]);
  if (draftId.value === id && !draft()) return <Sets />;
  if (draftId.value !== id || activeSet.value?.set !== draft().set)
    return <Page title={t("editor.title")}>{null}</Page>;
  const faults = verdict.value?.faults ?? [];
  const part = PARTS.find(({ name }) => name === section);
  return (
    <Page title={t("editor.title")}>
      <div class="row spread panel">
        <TextField
          path="name"
          label={t("editor.set_name")}
          value={draft().set.name}
          change={(name) => put("name", name)}
        />
        <span role="status" data-faults={faults.length}>
          {t("editor.left", { n: description().unconfirmed.length })}{" "}
          {faults.length > 0 && <span class="fault">{t("editor.faults", { n: faults.length })}</span>}
        </span>
        <span class="row">
          <button type="button" class="plain" data-do="export" onClick={() => exportSet(draft().set)}>
            {t("sets.export")}
          </button>
          <a class="button main" data-do="play" href={`#/new/${id}`}>
            {t("sets.play")}
          </a>
        </span>
        <Remarks path="" />
      </div>
      <nav class="row sections" aria-label={t("tabs")}>
        {["guided", ...PARTS.map(({ name }) => name), "compare"].map((name) => (
          <a
            key={name}
            class="button plain small"
            href={`#/sets/${id}/${name}`}
            aria-current={name === section ? "page" : undefined}
          >
            {t(`editor.part.${name}`)}
            {faults.some(({ where }) => partOf(where)?.name === name) && <b class="fault"> ⚠</b>}
          </a>
        ))}
      </nav>
      <section class="panel editor">
        {section === "compare" ? (
          <Comparison />
        ) : part ? (
          <Part part={part} />
        ) : (
          <Guided key={draft().step} id={id} />
        )}
      </section>
    </Page>
  );
}

const openIn = (part: (typeof PARTS)[number]) =>
  description().unconfirmed.filter((path) => partOf(path) === part);

function Part({ part }: { part: (typeof PARTS)[number] }) {
  return (
    <>
      <h2>{t(`editor.part.${part.name}`)}</h2>
      <p>{t(`editor.where.${part.name}`)}</p>
      <part.Editor shows={() => true} />
      {openIn(part).length > 0 && (
        <button type="button" class="plain" onClick={() => confirm(openIn(part))}>
          {t("editor.confirm")}
        </button>
      )}
    </>
  );
}

/** Only the unconfirmed values. One that is typed in stays in sight until its step is left. */
function Guided({ id }: { id: string }) {
  const [step, asked] = useMemo(() => {
    const next = PARTS.findIndex((part, place) => place >= draft().step && openIn(part).length);
    return [next, next < 0 ? [] : openIn(PARTS[next])] as const;
  }, []);
  const moveTo = (place: number) => {
    changeDraft((own) => {
      own.step = place;
    });
    scrollTo(0, 0);
  };
  if (step < 0) {
    const skipped = description().unconfirmed.length;
    return (
      <>
        <p>{t("editor.done", { n: skipped })}</p>
        <button type="button" class="main" onClick={() => (skipped ? moveTo(0) : go(`new/${id}`))}>
          {t(skipped ? "editor.again" : "sets.play")}
        </button>
      </>
    );
  }
  const part = PARTS[step];
  const faults = verdict.value?.faults.filter(({ where }) => partOf(where) === part) ?? [];
  const shows = (path: string) =>
    asked.some((other) => other === path) || faults.some(({ where }) => where.startsWith(path));
  return (
    <>
      <h2 data-step={part.name}>{t(`editor.part.${part.name}`)}</h2>
      <p>{t(`editor.where.${part.name}`)}</p>
      <part.Editor shows={shows} />
      <div class="row steps">
        {faults.length > 0 && <span class="fault">{t("editor.faults", { n: faults.length })}</span>}
        <button
          type="button"
          class="main"
          data-do="confirm"
          disabled={faults.length > 0}
          onClick={() => {
            confirm(openIn(part));
            moveTo(step + 1);
          }}
        >
          {t("editor.confirm")}
        </button>
        <button type="button" class="plain" data-do="later" onClick={() => moveTo(step + 1)}>
          {t("editor.later")}
        </button>
      </div>
    </>
  );
}
