/** The foot of the table: the decision at hand. */

import { t } from "../i18n";
import { Dice } from "../parts/Die";
import { useScene } from "../session/hooks";
import { Chain } from "../stage/Chain";
import { Draft } from "./Draft";
import { Hand } from "./Hand";
import { Question } from "./Question";
import { Stepper } from "./Stepper";
import { Waiting } from "./Waiting";

const Held = ({ faces }: { faces: number[] }) => (
  <span class="hand" data-spot="hand">
    <Dice faces={faces} />
  </span>
);

function Decision() {
  const { mode, view, legal, turnAids, seat } = useScene();
  if (mode === "review") return <Stepper />;
  if (mode === "watching" && view.phase !== "draft")
    return (
      <div class="row watched">
        <Held faces={view.turn ? view.seats[seat].dice : []} />
        <Chain />
      </div>
    );
  const drafting = view.phase === "draft";
  if (!legal.length)
    return (
      <>
        {drafting ? <Draft /> : <Held faces={view.seats[seat].dice} />}
        {mode !== "watching" && <Waiting />}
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
    </section>
  );
}
