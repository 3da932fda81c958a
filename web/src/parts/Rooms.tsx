/** Draws a tavern's decorations, which grow with its nobles, and a whole tavern in miniature. */

import { useMemo } from "preact/hooks";
import { furnitureOf, Scenery } from "../art/Scenery";
import type { SeatPosition } from "../protocol.gen";
import { type DescribedSet, useSet } from "../words/describedSet";
import { cardKind } from "../words/names";
import { CREWS, Crew, crewCount, STOREYS, TableArt } from "./Furniture";
import { arrangeTables, type Table } from "./hallTables";

/** One more ornament is hung for each noble. */
const ORNAMENTS = ["candle", "shield", "garland", "painting", "antlers", "chandelier", "clock", "tapestry"];
const MOST_PENNANTS = 28;
const PENNANT_DESIGNS = 3;
/** The numbers of nobles at which the walls get finer. */
const REFURBISHED_AT = [2, 6];

export function noblesOf({ deck_top, deck_unseen, discard, laid_out }: SeatPosition): number {
  return [deck_top, deck_unseen, discard, laid_out].flat().filter((card) => card === "noble").length;
}

export const wallsOf = (nobles: number) =>
  `walls-${REFURBISHED_AT.filter((count) => nobles >= count).length}`;

/** Returns the hall's tables with their patrons. `draws` gives the order in which the patrons arrived. */
export function tablesOf(
  set: DescribedSet,
  { laid_out, tables }: SeatPosition,
  draws: string[] = [],
): Table[] {
  const isPatron = (card: string) => cardKind(set, card) !== "staff";
  return arrangeTables(draws.filter(isPatron), laid_out.filter(isPatron), tables, set.table_sharers);
}

export function Decor({ nobles }: { nobles: number }) {
  return useMemo(
    () => (
      <span class="decor" aria-hidden="true">
        {ORNAMENTS.slice(0, nobles + 1).map((name) => (
          <Scenery key={name} class={`ornament ornament-${name}`} name={`decor/${name}`} />
        ))}
        <span class="pennants">
          {Array.from({ length: Math.min(nobles, MOST_PENNANTS) }, (_, nth) => (
            <Scenery key={nth} name={`decor/pennant-${nth % PENNANT_DESIGNS}`} />
          ))}
        </span>
      </span>
    ),
    [nobles],
  );
}

function Workplace({ area, seat }: { area: string; seat: SeatPosition }) {
  const who = CREWS[area];
  return (
    <span class="workplace">
      <Scenery class="furniture" name={furnitureOf(area, seat.upgraded.includes(area))} />
      {who && <Crew who={who} count={Math.min(crewCount(seat, who), 1)} />}
    </span>
  );
}

export function Miniature({ seat, draws }: { seat: SeatPosition; draws?: string[] }) {
  const set = useSet();
  const nobles = noblesOf(seat);
  return (
    <span class={`miniature ${wallsOf(nobles)}`} aria-hidden="true">
      <span class="hall">
        <Decor nobles={nobles} />
        <span class="tables">
          {tablesOf(set, seat, draws).map((table, index) => (
            <span key={index} class="patron">
              <TableArt {...table} isUpgraded={seat.upgraded.includes("table")} />
            </span>
          ))}
        </span>
      </span>
      {Object.entries(STOREYS).map(([storey, areas]) => (
        <span key={storey} class={`storey ${storey}`}>
          {areas.map((area) => (
            <Workplace key={area} area={area} seat={seat} />
          ))}
        </span>
      ))}
    </span>
  );
}
