import { useMemo } from "preact/hooks";
import { language } from "../i18n";
import { useInScene } from "../session/hooks";
import { sitterName } from "../words/names";

export const Marker = ({ seat }: { seat: number }) => (
  <span class={`marker seat-${seat}`} aria-hidden="true">
    {seat + 1}
  </span>
);

/** By seat. */
export function useNames(): string[] {
  const sitters = useInScene(({ page }) => page.sitters);
  return useMemo(() => sitters.map((_, seat) => sitterName(sitters, seat)), [sitters, language.value]);
}
