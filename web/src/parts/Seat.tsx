import { useScene } from "../session/hooks";
import { sitterName } from "../words/names";

export const Marker = ({ seat }: { seat: number }) => (
  <span class={`marker seat-${seat}`} aria-hidden="true">
    {seat + 1}
  </span>
);

/** By seat. */
export function useNames(): string[] {
  const { sitters } = useScene().page;
  return sitters.map((_, seat) => sitterName(sitters, seat));
}
