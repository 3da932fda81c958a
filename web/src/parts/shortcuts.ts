/** Names a pressed key as the table's shortcuts know it, whatever the keyboard's layout. */

const LETTER_OF_ANOTHER_SCRIPT = /^(?!\p{Script=Latin})\p{Letter}$/u;

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey">;

/** A French or Czech keyboard types digits only with Shift, and a Greek one has no Latin letters. */
export function shortcutOf({ key, code, shiftKey }: Press): string {
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && LETTER_OF_ANOTHER_SCRIPT.test(key)) return code.slice(-1).toLowerCase();
  return key;
}
