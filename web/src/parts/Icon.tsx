import { guests, things } from "virtual:icons";
import { t } from "../i18n";
import { own, set } from "../words/activeSet";
import { cardKind } from "../words/names";

export const PICTURES = Object.keys(guests);

export function Icon({ name }: { name: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 512 512" aria-hidden="true">
      <path d={own(things, name) ?? own(guests, name) ?? things.side} />
    </svg>
  );
}

/** `name` is its icon, and the key of its text. */
export function IconButton({ name, act, disabled }: { name: string; act: () => void; disabled?: boolean }) {
  return (
    <button
      type="button"
      class="plain square"
      data-do={name}
      disabled={disabled}
      aria-label={t(name)}
      title={t(name)}
      onClick={act}
    >
      <Icon name={name} />
    </button>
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
