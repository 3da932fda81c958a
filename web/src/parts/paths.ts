/** Lays a track of any length out on a grid. */

export interface Cell {
  row: number;
  column: number;
}

/** How far a road swings sideways between two cells, and outwards at a bend, measured in cells. */
const SWAY = 0.22;
const BEND = 0.5;

/** Returns the cells of a track. A `winding` track turns back at the end of each row. */
export function cellsOf(count: number, columns: number, winding: boolean): Cell[] {
  return Array.from({ length: count }, (_, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    return { row, column: winding && row % 2 ? columns - 1 - along : along };
  });
}

/** Returns a marker's index on a track that loops, or -1 before its first step. */
export const placeOn = (spaces: unknown[], steps: number) => (steps ? (steps - 1) % spaces.length : -1);

export const inCell = ({ row, column }: Cell) => ({ gridArea: `${row + 1} / ${column + 1}` });

/** Returns an SVG path through the middles of the cells. */
export function roadThrough([first, ...rest]: Cell[]): string {
  const point = (column: number, row: number) => `${column + 0.5} ${row + 0.5}`;
  const curves = rest.map((cell, index) => {
    const before = index ? rest[index - 1] : first;
    const [column, row] = [(before.column + cell.column) / 2, (before.row + cell.row) / 2];
    const control =
      cell.row === before.row
        ? point(column, row + (index % 2 ? SWAY : -SWAY))
        : point(column + (cell.column ? BEND : -BEND), row);
    return `Q${control} ${point(cell.column, cell.row)}`;
  });
  return `M${point(first.column, first.row)}${curves.join("")}`;
}
