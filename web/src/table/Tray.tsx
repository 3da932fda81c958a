/** The tray at the bottom of the table, which shows the current decision. */

import { Timeline } from "../coach/review/Timeline";
import { t } from "../i18n";
import { CardFace } from "../parts/Card";
import { Dice } from "../parts/Die";
import { tablesOf } from "../parts/Rooms";
import { useNames } from "../parts/Seat";
import { spotProps } from "../parts/spots";
import { narrow } from "../parts/window";
import { useLog, useScene, useSelected } from "../session/hooks";
import { lastDraws } from "../session/logQueries";
import { isDealing } from "../session/scene";
import { Chain } from "../stage/Chain";
import { useSet } from "../words/describedSet";
import { actorName, logLines } from "../words/events";
import { Draft } from "./Draft";
import { Hand } from "./Hand";
import { CoachPane } from "./KeepSeat";
import { Question } from "./Question";
import { Waiting } from "./Waiting";

const DiceHeld = ({ faces }: { faces: number[] }) => (
  <span class="hand" {...spotProps("hand")}>
    <Dice faces={faces} />
  </span>
);

function RivalsTurn() {
  const { view, seat } = useScene();
  return (
    <>
      <DiceHeld faces={view.seats[seat].dice} />
      <Chain />
    </>
  );
}

/** Shows the cards drawn so far, and how many tables are still empty. */
function Deal() {
  const set = useSet();
  const { view, seat } = useScene();
  const draws = lastDraws(useLog(), seat).slice(0, view.seats[seat].laid_out.length);
  const empty = tablesOf(set, view.seats[seat]).filter(({ card }) => !card).length;
  return (
    <>
      <span class="drawn">
        {draws.map((card, index) => (
          <span key={index}>
            <CardFace card={card} nth={draws.slice(0, index).filter((other) => other === card).length} />
          </span>
        ))}
      </span>
      {draws.length > 0 && empty > 0 && <p aria-hidden="true">{t("stage.tables_left", { n: empty })}</p>}
    </>
  );
}

/** In the review, shows the dice as they lay, and the move that was made next. */
function PastDecision() {
  const set = useSet();
  const { view, seat, length } = useScene();
  const names = useNames();
  const [next] = logLines(set, useSelected(({ log }) => log.entries[length + 1]) ?? []);
  return (
    <div class="row as-it-was">
      {view.phase === "draft" ? <Draft /> : <DiceHeld faces={view.seats[seat].dice} />}
      {next && <p class="quiet">{t("review.next", { move: `${actorName(next, names)} ${next.text}` })}</p>}
    </div>
  );
}

function Decision() {
  const { mode, view, legal, turnAids, seat, live } = useScene();
  if (mode === "review") return <PastDecision />;
  if (mode === "watching" && view.phase !== "draft")
    return (
      <div class="row watched">
        {isDealing(view) ? <Deal /> : <RivalsTurn />}
        {narrow.value && <span class="deck" {...spotProps("deck")} />}
      </div>
    );
  const drafting = view.phase === "draft";
  if (!legal.length)
    return (
      <div class={drafting ? "idle drafting" : "idle"}>
        {drafting && <Draft />}
        {!drafting && !live.early && <DiceHeld faces={view.seats[seat].dice} />}
        {mode !== "watching" && <Waiting />}
      </div>
    );
  if (drafting) return <Draft />;
  return turnAids ? <Hand aids={turnAids} /> : <Question />;
}

export function Tray() {
  const { mine, mode } = useScene();
  return (
    <section class="tray" aria-label={t(mine ? "tray" : "tray.of")}>
      {narrow.value && <CoachPane />}
      <div class="decision">
        {narrow.value && mode !== "watching" && <Chain />}
        <Decision />
        {narrow.value && mode === "review" && <Timeline />}
      </div>
    </section>
  );
}
