/** Links within the rulebook. In a dialog, they turn its pages and leave the screen beneath as it is. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

export interface Place {
  module: number;
  topic?: string;
}

export const pathOf = ({ module, topic }: Place) => `rules/${module}${topic ? `/${topic}` : ""}`;

/** Provides the function that turns to a place. */
export const TurnToContext = createContext<(place: Place) => void>(() => {});

interface LinkProps extends Place {
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function PlaceLink({ isCurrent, children, ...place }: LinkProps) {
  const turnTo = useContext(TurnToContext);
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens in another tab
    event.preventDefault();
    turnTo(place);
  };
  return (
    <a href={`#/${pathOf(place)}`} aria-current={isCurrent ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}
