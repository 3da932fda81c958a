/** A place in the tavern that takes dice, with the dice that lie on it. */

import type { ComponentChildren } from "preact";
import type { Ghost } from "../../coach/advice";
import { useGhosts } from "../../coach/coach";
import { GhostDie } from "../../coach/Marks";
import { t } from "../../i18n";
import { Die } from "../../parts/Die";
import { Piece } from "../../parts/Piece";
import type { Move, TurnData } from "../../protocol.gen";
import { moveOnto } from "../../session/dice";
import { useInScene, useIsPending, useScene, useSelected, useSession } from "../../session/hooks";
import { withVerb } from "../../session/scene";
import type { HeldDie, Tap } from "../../session/state";
import { lookUp, useSet } from "../../words/describedSet";
import { moveText } from "../../words/moves";
import { spaceName } from "../../words/names";
import { beginDrag, carry } from "../drag";

interface Props {
  space: string;
  tip: string[];
  dice: number[];
  served: boolean;
  playable: boolean;
  /** For a patron, makes this the one among identical patrons that gets the next die. */
  claim?: () => void;
  /** For a patron, its index among the identical free ones. It picks which advised die is shown here. */
  nthFree?: number;
  /** Its empty sockets and what it pays, which are drawn in a row with the dice. */
  fittings: ComponentChildren;
  children: ComponentChildren;
}

export const diceOn = (turn: TurnData | null, space: string) =>
  turn?.placed.filter((die) => die.space === space).map(({ face }) => face) ?? [];

/** Says whether a move suits this patron, so that of two identical ones only the right one lights up. */
function suitsPatron(move: Move, holdsDie: boolean, served: boolean): boolean {
  if (move.verb === "serve") return holdsDie;
  return !holdsDie && (!served || move.verb === "remove");
}

/**
 * Returns the tap on a space. Unless a die is held, the tap does not name one, since an earlier tap that is
 * still pending may use the die that fits now.
 */
function tapOn(space: string, move: Move | undefined, held: HeldDie | null): Tap | null {
  if (held) return { kind: "carry", die: held, space };
  if (move?.verb === "place" || move?.verb === "serve") return { kind: "space", verb: move.verb, space };
  return move ? { kind: "move", move } : null;
}

function ghostsOf(all: Ghost[], nthFree?: number): Ghost[] {
  if (nthFree === undefined) return all;
  return [false, true].flatMap((crossed) => all.filter((ghost) => ghost.crossed === crossed)[nthFree] ?? []);
}

function PlacedDie({ die, playable }: { die: Required<HeldDie>; playable: boolean }) {
  const set = useSet();
  const session = useSession();
  const { view, question, turnAids } = useScene();
  const held = useSelected(({ held }) => held);
  const { face, origin } = die;
  const active = playable && !question;
  const planning = view.phase === "planning";
  const placed = withVerb((playable && turnAids?.placed) || [], "serve");
  const raises = placed.find((move) => move.face === face && move.space === origin)?.raises ?? 0;
  const tap = () => {
    if (held) carry(session, held, origin);
    else carry(session, die, planning ? undefined : origin);
  };
  const how = active ? [t(planning ? "space.take_back" : "space.lift")] : [];
  return (
    <Piece
      class="in-hand"
      topic={planning ? "planning" : "serving"}
      tip={[t("space.die", { face, space: spaceName(set, origin) }), ...how]}
      pressed={playable && held?.origin === origin && held.face === face}
      act={active ? tap : undefined}
      onPointerDown={active ? (event) => beginDrag(session, event, die) : undefined}
    >
      <Die face={face} />
      {raises > 0 && <span class="raise">+{raises}</span>}
    </Piece>
  );
}

export function Space({ space, tip, dice, served, playable, claim, nthFree, fittings, children }: Props) {
  const set = useSet();
  const session = useSession();
  const held = useSelected(({ held }) => held);
  const ghosts = ghostsOf(useGhosts(space), nthFree);
  const advised = useInScene(({ legal }) =>
    legal.find(({ text }) => !held && ghosts.some(({ move, crossed }) => !crossed && move.text === text)),
  );
  const fitting = useInScene(({ legal }) => (playable ? moveOnto(legal, space, held) : undefined));
  const found = advised ?? fitting;
  const move = found && (!claim || suitsPatron(found, dice.length > 0, served)) ? found : undefined;
  const raises = move?.verb === "place" || move?.verb === "move" ? move.raises : 0;
  const state = [...dice.map((face) => t("space.holds", { face })), ...(served ? [t("space.served")] : [])];
  const tap: Tap | null = advised
    ? { kind: "move", move: advised }
    : playable
      ? tapOn(space, move, held)
      : null;
  const pending = useIsPending((made) => made.kind !== "move" && made.space === space);
  return (
    <div
      class={`space ${served ? "done" : ""}`}
      data-space={playable ? space : undefined}
      onPointerUp={claim}
      onFocusIn={claim}
    >
      <Piece
        topic={lookUp(set.areas, space) ? `area-${space}` : `card-${space}`}
        tip={[tip[0], ...state, ...tip.slice(1)]}
        label={move && moveText(set, move)}
        lit={Boolean(move)}
        data={{ move: move?.text, ghost: advised && "" }}
        pending={playable && pending}
        act={tap ? () => session.tap(tap) : undefined}
      >
        {children}
      </Piece>
      <span class="fittings">
        <span class="placed">
          {dice.map((face, index) => (
            <PlacedDie key={index} die={{ face, origin: space, index }} playable={playable} />
          ))}
        </span>
        {ghosts.map((ghost, index) => (
          <GhostDie key={index} ghost={ghost} />
        ))}
        {fittings}
        {raises > 0 && (
          <span class="raise" aria-hidden="true">
            +{raises}
          </span>
        )}
      </span>
    </div>
  );
}
