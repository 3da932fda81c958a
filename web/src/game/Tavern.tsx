import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { AreaFace, CardFace } from "../parts/Card";
import { Die } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import {
  areaLines,
  cardKind,
  cardLines,
  counted,
  moveText,
  set,
  sideEffect,
  sideName,
  spaceName,
  standIn,
} from "../words";
import { send } from "./connection";
import { beginDrag, drop, moveFor, pickUp, takeBack } from "./dice";
import { offer } from "./offers";
import { can, held, nameOf, scene } from "./state";
import { GuestBook, Reputation } from "./Tracks";

const tapped = signal<Record<string, number[]>>({});
const DICE_AREAS = ["cashbox", "barrel", "brewer", "monk"];
const OTHER_AREAS = ["safe", "storage", "dishwasher", "server", "table"];

interface SpaceProps {
  space: string;
  tip: string[];
  dice: number[];
  done: boolean;
  playable: boolean;
  /** Makes this the one of several alike that gets the next die. */
  claim?: () => void;
  children: ComponentChildren;
}

function Space({ space, tip, dice, done, playable, claim, children }: SpaceProps) {
  const { view, aids } = scene();
  const hand = playable ? held.value : null;
  const found = playable ? moveFor(space) : undefined;
  // Of two alike patrons, only the one in the right state lights up.
  const fits =
    DICE_AREAS.includes(space) ||
    (found?.startsWith("serve") ? dice.length > 0 : !dice.length && (!done || found?.startsWith("remove")));
  const move = fits ? found : undefined;
  const raises = move && aids.raises?.[move];
  const state = [...dice.map((face) => t("space.holds", { face })), ...(done ? [t("space.served")] : [])];
  return (
    <div
      class={`space ${done ? "done" : ""}`}
      data-space={playable ? space : undefined}
      onPointerUp={claim}
      onFocusIn={claim}
    >
      <Piece
        tip={[tip[0], ...state, ...tip.slice(1)]}
        label={move && moveText(move)}
        lit={Boolean(move)}
        data={{ move }}
        act={move ? () => send([move]) : hand ? () => drop(space, hand) : undefined}
      >
        {children}
        {Boolean(raises) && <span class="raise">+{raises}</span>}
        {done && <span class="tick">✓</span>}
      </Piece>
      <span class="placed">
        {dice.map((face, place) => {
          const die = { face, from: space, place };
          const active = playable && !view.question;
          const raised = (playable && aids.raises?.[`place ${face} ${space}`]) || 0;
          const planning = view.phase === "planning";
          const title = t("space.die", { face, space: spaceName(space) });
          return (
            <Piece
              key={place}
              class="in-hand"
              tip={[title, ...(active ? [t(planning ? "space.take_back" : "space.lift")] : [])]}
              pressed={hand?.from === space && hand.place === place}
              act={
                active
                  ? () => (hand && !hand.from ? drop(space, hand) : planning ? takeBack(die) : pickUp(die))
                  : undefined
              }
              onPointerDown={active ? (event) => beginDrag(event, die) : undefined}
            >
              <Die face={face} />
              {raised > 0 && <span class="raise">+{raised}</span>}
            </Piece>
          );
        })}
      </span>
    </div>
  );
}

/** `playable` is false for a tavern that is only being looked at. */
export function Tavern({ seat, playable }: { seat: number; playable: boolean }) {
  const { view, aids } = scene();
  const { laid_out, upgraded, sides } = view.seats[seat];
  const turn = view.to_move === seat ? view.turn : null;
  const diceOn = (space: string) =>
    turn?.placed.filter((die) => die.space === space).map((die) => die.face) ?? [];
  const free = (space: string) =>
    turn?.free.filter((other) => other === space).length ?? Number.POSITIVE_INFINITY;
  const cards = counted(laid_out);
  const purchase = (move: string, tip: string[], style: string) =>
    playable ? offer(move, tip, style) : { tip, class: style };
  const upgrade = (area: string) =>
    !upgraded.includes(area) && (
      <Piece
        {...purchase(
          `upgrade ${area}`,
          [moveText(`upgrade ${area}`), ...areaLines(area, false).slice(1)],
          "price upgrade",
        )}
      >
        <Icon name="upgrade" />
        <Amount of="thalers" n={set().areas[area].cost} />
      </Piece>
    );

  return (
    <section class={`tavern seat-${seat}`} aria-label={t("tavern.of", { name: nameOf(seat) })}>
      <div class="room">
        <Roving class="tables" label={t("tavern.tables")}>
          {cards
            .filter(([card]) => cardKind(card) !== "staff")
            .flatMap(([card, count]) => {
              const tables = card === "noble" ? 1 : count;
              return Array.from({ length: tables }, (_, table) => {
                // Alike patrons are interchangeable, so the page decides which of them has which die.
                const order = [...new Set([...(tapped.value[card] ?? []), ...Array(tables).keys()])].filter(
                  (other) => other < tables,
                );
                const [rank, used] = [order.indexOf(table), Math.max(tables - free(card), 0)];
                const dice = rank < used ? diceOn(card).slice(used - 1 - rank, used - rank) : [];
                const claim = () => {
                  if (rank > used)
                    tapped.value = { ...tapped.value, [card]: [...order.slice(0, used), table] };
                };
                return (
                  <Space
                    key={`${view.round} ${card} ${table}`}
                    space={card}
                    tip={cardLines(card)}
                    dice={dice}
                    done={!dice.length && rank < used}
                    claim={claim}
                    playable={playable}
                  >
                    <CardFace card={card} seated />
                    {card === "noble" && count > 1 && <span class="left">×{count}</span>}
                  </Space>
                );
              });
            })}
          {!laid_out.length && <p class="quiet">{t("tavern.empty")}</p>}
        </Roving>
        <Roving class="staff" label={t("tavern.staff")}>
          {cards
            .filter(([card]) => cardKind(card) === "staff")
            .map(([card, count]) => {
              const sings = playable && card === "bard" && can("sing");
              return (
                <Piece
                  key={card}
                  class={`badge card-${card}`}
                  tip={[`${cardLines(card)[0]} × ${count}`, ...cardLines(card).slice(1)]}
                  lit={sings}
                  label={sings ? moveText("sing") : undefined}
                  act={sings ? () => send(["sing"]) : undefined}
                >
                  <Icon name={card} />
                  <span>{cardLines(card)[0]}</span>
                  {count > 1 && <b>×{count}</b>}
                </Piece>
              );
            })}
        </Roving>
      </div>
      <Roving class="areas" label={t("tavern.areas")}>
        {[...DICE_AREAS, ...OTHER_AREAS].map((area) => {
          const tip = areaLines(area, upgraded.includes(area));
          const face = (
            <AreaFace
              area={area}
              upgraded={upgraded.includes(area)}
              pays={playable ? aids.rates?.[area] : undefined}
            />
          );
          return (
            <div key={area} class={`area ${DICE_AREAS.includes(area) ? "takes-dice" : ""}`}>
              {DICE_AREAS.includes(area) ? (
                <Space
                  space={area}
                  tip={tip}
                  dice={diceOn(area)}
                  done={!free(area) && !diceOn(area).length}
                  playable={playable}
                >
                  {face}
                </Space>
              ) : (
                <Piece tip={tip}>{face}</Piece>
              )}
              {upgrade(area)}
            </div>
          );
        })}
      </Roving>
      {view.module > 1 && (
        <div class="bar">
          <Reputation seat={seat} planned={playable ? aids.forecast?.reputation : undefined} />
          <Roving class="sides" label={t("tavern.sides")}>
            {sides.map((side) => (
              <Piece
                key={side}
                {...(set().sides[side].bonuses.length
                  ? purchase
                  : (_: string, tip: string[], style: string) => ({ tip, class: style }))(
                  `treat ${side}`,
                  [sideName(side), sideEffect(side), ...standIn(`sides.${side}`)],
                  "price",
                )}
              >
                <Icon name={side} />
                {sideName(side)}
                <Amount of="schnapps" n={set().sides[side].cost} />
              </Piece>
            ))}
          </Roving>
        </div>
      )}
      <GuestBook seat={seat} playable={playable} />
    </section>
  );
}
