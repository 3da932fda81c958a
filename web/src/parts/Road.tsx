/** The road to the monastery, on which its track's spaces lie. */

import { Scenery } from "../art/Scenery";
import { type Cell, cellsOf, inCell, roadThrough } from "./paths";

const COLUMNS = 8;

/** Returns a cell for the start, one for each space, and one for the abbey. */
export const monasteryCells = (spaces: number) => cellsOf(spaces + 2, COLUMNS, true);

export function Road({ cells }: { cells: Cell[] }) {
  const end = cells[cells.length - 1];
  return (
    <>
      <svg
        class="road"
        viewBox={`0 0 ${COLUMNS} ${end.row + 1}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d={roadThrough(cells)} />
        <path d={roadThrough(cells)} />
      </svg>
      <span style={inCell(end)}>
        <Scenery class="abbey" name="outside/abbey" />
      </span>
    </>
  );
}
