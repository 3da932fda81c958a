/** The tray during the player's own turn, with the dice in hand. */

import { askForHint } from "../coach/Buttons";
import { useCoach } from "../coach/coach";
import { Marked } from "../coach/Marks";
import { useTrial } from "../coach/trial/trial";
import { t } from "../i18n";
import { Die } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { narrow } from "../parts/window";
import type { TurnAids } from "../protocol.gen";
import { afterTapOn } from "../session/dice";
import { useScene, useSelected, useSession } from "../session/hooks";
import { hasMoveInFlight } from "../session/outbox";
import { withVerb } from "../session/scene";
import { useSet } from "../words/describedSet";
import { moveText } from "../words/moves";
import { beginDrag } from "./drag";
import { PlanReminder, StoppedMoves } from "./early/StoppedMoves";
import { Preview, ServingAdvice } from "./TurnPreview";

/** From this many dice on, a phone draws them smaller. */
const FULL_HAND = 7;

function DiceInHand() {
  const session = useSession();
  const { view, seat } = useScene();
  const held = useSelected(({ held }) => held);
  const { dice } = view.seats[seat];
  const lifted = held && !held.origin ? (held.index ?? dice.indexOf(held.face)) : -1;
  return (
    <Roving class={`hand ${dice.length >= FULL_HAND ? "full" : ""}`} label={t("hand")} spot="hand">
      {dice.map((face, index) => (
        <Piece
          key={index}
          class="in-hand"
          topic="planning"
          tip={[t("die", { face }), t("hand.tip")]}
          data={{ face: String(face) }}
          pressed={index === lifted}
          act={() => session.dispatch({ type: "hold", die: afterTapOn({ face, index }, held) })}
          onPointerDown={(event) => beginDrag(session, event, { face, index })}
        >
          <Die face={face} />
          <Marked is={(move) => move.verb === "juggle" && move.face === face && held?.face !== face} />
        </Piece>
      ))}
    </Roving>
  );
}

function Juggles() {
  const set = useSet();
  const session = useSession();
  const face = useSelected(({ held }) => held && !held.origin && held.face);
  const juggles = withVerb(useScene().legal, "juggle").filter((move) => move.face === face);
  if (!juggles.length) return null;
  return (
    <div class="row juggle">
      {t("hand.juggle")}
      {juggles.map((move) => (
        <Piece
          key={move.text}
          lit
          topic="side-juggle"
          tip={[moveText(set, move)]}
          data={{ move: move.text }}
          act={() => session.play(move)}
        >
          <Die face={move.to} />
          <Marked is={({ text }) => text === move.text} />
        </Piece>
      ))}
    </div>
  );
}

/** The Suggest button. While a suggestion is pending nothing can be served, so the button then cancels it. */
function Suggest() {
  const session = useSession();
  const awaited = useSelected(({ suggesting }) => suggesting);
  const busy = useSelected(hasMoveInFlight);
  const scene = useScene();
  const suggest = () => askForHint(scene, () => session.dispatch({ type: "suggest" }));
  const cancel = () => session.dispatch({ type: "cancel_suggestion" });
  return (
    <button
      type="button"
      class="plain"
      data-do={awaited ? "cancel-suggestion" : "suggest"}
      aria-disabled={busy}
      onClick={awaited ? cancel : suggest}
    >
      {t(awaited ? "cancel" : "hand.suggest")}
    </button>
  );
}

export function Hand({ aids }: { aids: TurnAids }) {
  const { view, live, stopped } = useScene();
  const planning = view.phase === "planning";
  const inTrial = useTrial() !== null;
  const hintNeedsTheRoom = useCoach().asked.value !== null && narrow.value;
  const Advice = planning ? Preview : ServingAdvice;
  const raises = view.turn?.raises ?? 0;
  return (
    <>
      <div class="row">
        <DiceInHand />
        {raises > 0 && (
          <Piece class="price" topic="planning" tip={[t("hand.raises", { n: raises }), t("does.dishwasher")]}>
            <Icon name="dishwasher" />
            {raises} × +1
          </Piece>
        )}
        {planning && live.hints && !inTrial && !hintNeedsTheRoom && <Suggest />}
        <Juggles />
        {!stopped && !planning && <PlanReminder />}
      </div>
      {!hintNeedsTheRoom && (stopped ? <StoppedMoves {...stopped} /> : <Advice aids={aids} />)}
    </>
  );
}
