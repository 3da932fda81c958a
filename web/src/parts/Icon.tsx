import { guests, things } from "virtual:icons";
import { cardKind, own, set } from "../words";

export const PICTURES = Object.keys(guests);

export function Icon({ name }: { name: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={own(things, name) ?? own(guests, name) ?? things.side} />
    </svg>
  );
}

/** A guest with no picture of its own always gets the same one. */
export function pictureOf(card: string): string {
  if (cardKind(card) === "regular") return "regular";
  if (cardKind(card) !== "guest") return card;
  const wanted = set().guests[card].picture ?? card;
  const sum = [...wanted].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return PICTURES.includes(wanted) ? wanted : PICTURES[sum % PICTURES.length];
}
