/** The foot of the table: the decision at hand, and what the player holds. */

import { t } from "../i18n";
import { Dice } from "../parts/Die";
import { narrow } from "../parts/narrow";
import { useScene } from "../session/hooks";
import { Draft } from "./Draft";
import { Hand } from "./Hand";
import { DeckTop, Stock } from "./Holdings";
import { Question } from "./Question";
import { Stepper } from "./Stepper";
import { Waiting } from "./Waiting";

function Decision() {
  const { mode, view, legal, turnAids, seat } = useScene();
  if (mode === "review") return <Stepper />;
  if (view.phase === "draft") return <Draft />;
  if (!legal.length)
    return (
      <>
        <Dice faces={view.seats[seat].dice} />
        <Waiting />
      </>
    );
  return turnAids ? <Hand aids={turnAids} /> : <Question />;
}

export function Tray() {
  return (
    <section class="tray" aria-label={t("tray")}>
      <div class="decision">
        <Decision />
      </div>
      {!narrow.value && (
        <div class="holdings">
          <Stock />
          <DeckTop />
        </div>
      )}
    </section>
  );
}
