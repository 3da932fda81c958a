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
  const drafting = view.phase === "draft";
  if (!legal.length)
    return (
      <>
        {drafting ? <Draft /> : <Dice faces={view.seats[seat].dice} />}
        <Waiting />
      </>
    );
  if (drafting) return <Draft />;
  return turnAids ? <Hand aids={turnAids} /> : <Question />;
}

export function Tray() {
  return (
    <section class="tray" aria-label={t(useScene().mine ? "tray" : "tray.of")}>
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
