/** The tavern's hall: its door, its tables and its bards. */

import { Scenery } from "../../art/Scenery";
import { useTrial } from "../../coach/trial/trial";
import { t } from "../../i18n";
import { Amount } from "../../parts/Bonus";
import { Socket } from "../../parts/Die";
import { Crew, crewCount, TableArt } from "../../parts/Furniture";
import type { Table } from "../../parts/hallTables";
import { Piece, Roving } from "../../parts/Piece";
import { Decor, noblesOf, tablesOf } from "../../parts/Rooms";
import { type Spot, spotProps } from "../../parts/spots";
import type { TurnData } from "../../protocol.gen";
import { useLayout, useLog, useScene, useSession } from "../../session/hooks";
import { lastDraws } from "../../session/logQueries";
import { turnOf, withVerb } from "../../session/scene";
import { useStage } from "../../stage/stage";
import { patronOrders } from "../../storage";
import { lookUp, useSet } from "../../words/describedSet";
import { cardLines } from "../../words/explanations";
import { moveText } from "../../words/moves";
import { diceOn, Space } from "./Space";

/** On a phone, `BUSY` tables overlap the door, and `CROWDED` tables need a second row. */
const [BUSY, CROWDED] = [4, 6];
const crowding = (tables: number) => (tables >= CROWDED ? "crowded" : tables >= BUSY ? "busy" : "");

function Door() {
  const open = useStage().doorOpen.now.value;
  return (
    <span class={`door ${open ? "open" : ""}`} {...spotProps("door")}>
      <Scenery name={open ? "furniture/door-open" : "furniture/door"} />
    </span>
  );
}

function Nightfall() {
  const round = useStage().evening.now.value;
  if (round === null) return null;
  return (
    <p class="nightfall" aria-hidden="true">
      {t("round", { n: round })}
    </p>
  );
}

function Bards({ count, playable }: { count: number; playable: boolean }) {
  const set = useSet();
  const session = useSession();
  const [song] = withVerb(useScene().legal, "sing").filter(() => playable);
  const [title, ...facts] = cardLines(set, "bard");
  return (
    <Piece
      topic="card-bard"
      tip={[`${title} × ${count}`, ...facts]}
      lit={Boolean(song)}
      label={song && moveText(set, song)}
      act={song && (() => session.play(song))}
    >
      <Crew who="bard" count={count} />
    </Piece>
  );
}

interface PatronProps {
  turn: TurnData | null;
  playable: boolean;
  table: Table & { card: string };
  isUpgraded: boolean;
  /** How many tables have this card, and the order in which the player has tapped them. */
  alike: number;
  tapped: number[];
  setTapped: (order: number[]) => void;
}

/**
 * A patron's table. The rules do not tell identical patrons apart, so the page decides which has which die.
 */
function Patron({ table, isUpgraded, alike, tapped, setTapped, turn, playable }: PatronProps) {
  const set = useSet();
  const { patron_pays } = useLayout();
  const { card, nth, sharedBy } = table;
  const all = Array.from({ length: alike }, (_, index) => index);
  const inOrderOfUse = [...new Set([...tapped, ...all])].filter((index) => index < alike);
  const free = turn ? turn.free.filter((space) => space === card).length : alike;
  const used = Math.max(alike - free, 0);
  const rank = inOrderOfUse.indexOf(nth);
  // The tables used last still hold their dice; those before them are served.
  const die = rank < used ? diceOn(turn, card)[used - 1 - rank] : undefined;
  const served = rank < used && !die;
  const needs = (lookUp(set.guests, card) ?? set.patrons[card]).die;
  const [title, ...facts] = cardLines(set, card);
  const spots: Spot[] = [`patron:${card}`];
  if (rank >= Math.min(used, alike - 1)) spots.push(`space:${card}`);
  if (die) spots.push(`die-on:${card}`);
  if (card === "noble") spots.push("station:noble");
  return (
    <div class={`patron card-${card}`} {...spotProps(...spots)}>
      <Space
        space={card}
        tip={[sharedBy > 1 ? `${title} × ${sharedBy}` : title, ...facts]}
        dice={die ? [die] : []}
        served={served}
        nthFree={rank - used}
        claim={() => rank > used && setTapped([...inOrderOfUse.slice(0, used), nth])}
        playable={playable}
        fittings={
          <>
            {!die && <Socket face={needs} served={served} />}
            <span class="gives" aria-hidden="true">
              <Amount of="thalers" n={patron_pays[card]} />
            </span>
          </>
        }
      >
        <TableArt {...table} isUpgraded={isUpgraded} />
      </Space>
    </div>
  );
}

export function Hall({ seat, playable }: { seat: number; playable: boolean }) {
  const set = useSet();
  const { view } = useScene();
  const turn = turnOf(view, seat);
  const owner = view.seats[seat];
  const tables = tablesOf(set, owner, lastDraws(useLog(), seat));
  const isUpgraded = owner.upgraded.includes("table");
  const bards = crewCount(owner, "bard");
  const { link } = useSession();
  const game = useTrial()?.key ?? link.id;
  const keyFor = (card: string) => [game, seat, view.round, card].join(" ");
  return (
    <div
      class={`hall ${crowding(tables.length)}`}
      style={{ "--tables": tables.length, "--half-of-tables": Math.ceil(tables.length / 2) }}
    >
      <Decor nobles={noblesOf(owner)} />
      <Door />
      <Roving class="tables" label={t("tavern.tables")}>
        {tables.map(({ card, ...table }, index) =>
          card ? (
            <Patron
              key={`${index} ${card}`}
              table={{ ...table, card }}
              isUpgraded={isUpgraded}
              alike={tables.filter((other) => other.card === card).length}
              tapped={patronOrders.signal.value[keyFor(card)] ?? []}
              setTapped={(order) => patronOrders.update((all) => ({ ...all, [keyFor(card)]: order }))}
              turn={turn}
              playable={playable}
            />
          ) : (
            <div key={index} class="patron" {...spotProps("empty-table")}>
              <TableArt card={null} isUpgraded={isUpgraded} />
            </div>
          ),
        )}
      </Roving>
      <span class="bards" {...spotProps("station:bard")}>
        {bards > 0 && <Bards count={bards} playable={playable} />}
      </span>
      <Nightfall />
    </div>
  );
}
