/** The strategy page: pieces of advice, each with the points that it was measured to be worth. */

import "../../styles/strategy.css";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { addMessages, type Messages } from "../../i18n/catalogues";
import { Page } from "../../parts/Page";
import { ShippedSet } from "../../parts/ShippedSet";
import { MODULES } from "../../protocol.gen";
import { type Advice, provenAdvice, type Worth } from "./advice";
import figures from "./figures.json";
import { Picture } from "./pictures";

addMessages(
  import.meta.glob<Messages>("../../../../src/karczma/_texts/*/strategy.json", {
    eager: true,
    import: "default",
  }),
);

function ModuleLinks({ chosen }: { chosen?: number }) {
  return (
    <nav class="row sections" aria-label={t("setup.module")}>
      {[undefined, ...MODULES].map((module) => (
        <a
          key={module ?? "all"}
          class="button plain"
          href={module ? `#/strategy/${module}` : "#/strategy"}
          aria-current={module === chosen ? "page" : undefined}
        >
          {module ? t("module", { n: module }) : t("strategy.all_modules")}
        </a>
      ))}
    </nav>
  );
}

function WorthByModule({ worths }: Pick<Advice, "worths">) {
  return (
    <dl class="worths">
      {[...worths].map(([module, { points }]) => (
        <div key={module} style={{ gridColumn: module }}>
          <dt>{t("module", { n: module })}</dt>
          <dd>+{points}</dd>
        </div>
      ))}
    </dl>
  );
}

function WorthInOneModule({ points, low, high }: Worth) {
  return (
    <p class="worth">
      <b>{t("strategy.worth", { points })}</b> {low < high && t("strategy.interval", { low, high })}
    </p>
  );
}

function PieceOfAdvice({ name, worths, module }: Advice & { module?: number }) {
  const worth = module && worths.get(module);
  return (
    <li data-advice={name}>
      <Picture name={name} />
      <h2>{t(`strategy.${name}.title`)}</h2>
      <p>{t(`strategy.${name}`)}</p>
      {worth ? <WorthInOneModule {...worth} /> : <WorthByModule worths={worths} />}
      <p class="compared">{t(`strategy.${name}.against`)}</p>
    </li>
  );
}

/** Shows the advice for one module, or for all. */
export function Strategy({ module }: { module?: number }) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <Page title={t("strategy")}>
      <div>
        <p class="lead">{t("strategy.lead")}</p>
        <p class="quiet">{t("strategy.stand_ins")}</p>
      </div>
      <ModuleLinks chosen={module} />
      <ShippedSet>
        <ul class="strategy">
          {provenAdvice(figures.advice, module ? [module] : MODULES).map((advice) => (
            <PieceOfAdvice key={advice.name} {...advice} module={module} />
          ))}
        </ul>
      </ShippedSet>
      <section class="panel">
        <h2>{t("strategy.method.title")}</h2>
        <p>{t("strategy.method", { games: figures.games })}</p>
        <p>{t("strategy.limits")}</p>
      </section>
    </Page>
  );
}
