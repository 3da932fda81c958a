import type { ComponentChildren } from "preact";
import { capital, t } from "../i18n";
import { Page } from "./Page";

interface DeadEndProps {
  title: string;
  why: string;
  /** The buttons, besides the one that leads home. */
  children?: ComponentChildren;
  more?: ComponentChildren;
}

/** A page that says why a link leads no further. */
export function DeadEnd({ title, why, children, more }: DeadEndProps) {
  return (
    <Page title={title}>
      <section class="panel dead-end">
        <p>{why}</p>
        <div class="row">
          {children}
          <a class="button plain" href="#/">
            {t("menu.home")}
          </a>
        </div>
      </section>
      {more}
    </Page>
  );
}

/** The page for a link that the host has refused. */
export const RefusedLink = ({ why }: { why: Error }) => (
  <DeadEnd title={t("link.broken")} why={`${capital(why.message)}.`} />
);
