import type { VNode } from "preact";
import type { Look } from "./look";
import { lookOf } from "./looks";
import type { Mark } from "./marks";
import { INK } from "./palette";

interface PersonProps {
  who: string;
  variant?: number;
}

/** Turns marks into SVG elements. `weight` thickens their outlines, for a drawing that is scaled down. */
export function print(marks: Mark[], weight = 1): VNode[] {
  return marks.map(({ d, fill, stroke, pen = 0, girth = 0, opacity }, index) => (
    <path
      key={index}
      d={d}
      fill={fill}
      stroke={stroke ?? (pen ? INK : undefined)}
      stroke-width={Math.round((girth + pen * weight) * 10) / 10 || undefined}
      opacity={opacity}
    />
  ));
}

/** Makes a component that caches each person's drawing. Preact skips a tree that it has seen before. */
export function drawnOnce(draw: (look: Look) => VNode): (props: PersonProps) => VNode {
  const drawn = new Map<Look, VNode>();
  return ({ who, variant }) => {
    const look = lookOf(who, variant);
    const picture = drawn.get(look) ?? draw(look);
    drawn.set(look, picture);
    return picture;
  };
}
