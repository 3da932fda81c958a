import { signal } from "@preact/signals";

const phone = matchMedia("(max-width: 999px)");

/** Is the window too narrow for the whole table at once? */
export const narrow = signal(phone.matches);

phone.addEventListener("change", () => {
  narrow.value = phone.matches;
});
