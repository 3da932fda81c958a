/** Keeps this browser's tokens and the seats of its player's key the same, so that every device has them all. */

import { effect, signal } from "@preact/signals";
import { MOST_LISTED, type Ticket } from "../protocol.gen";
import { playerKey, spareTokens, tokens } from "../storage";
import { transport } from "../transport";
import { IS_SITE } from "../transport/connection";
import { saveToken } from "./navigation";

const KEY_BYTES = 16;

/** Whether this browser has the key of the server's owner. */
export const isOwner = signal(false);
/** Whether the server lets this player found a club. Through a tunnel, it lets only its owner. */
export const mayFoundAClub = signal(false);
/** The seats that have been offered to each key since the page was loaded. */
const offered = new Set<string>();

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Returns the player's key. It is made on first use. */
export function ownKey(): string {
  if (!playerKey.signal.peek().key) playerKey.update((old) => ({ key: newKey(), ...old }));
  return playerKey.signal.peek().key ?? "";
}

/** Returns the seats that this browser holds. At each table, the one in use comes last. */
function heldSeats(): Ticket[] {
  const spares = spareTokens.signal.peek();
  return Object.entries(tokens.signal.peek()).flatMap(([id, inUse]) =>
    inUse ? [...(spares[id] ?? []), inUse].map((token) => ({ id, token })) : [],
  );
}

/** Stores the seats that are new to this browser. An empty token marks a game as removed from this device. */
function take(seats: Ticket[], wanted?: string): void {
  const [inUse, spares] = [tokens.signal.peek(), spareTokens.signal.peek()];
  const isNew = ({ id, token }: Ticket) =>
    inUse[id] === "" ? id === wanted : inUse[id] !== token && !spares[id]?.includes(token);
  for (const { id, token } of seats.filter(isNew)) saveToken(id, token);
}

/** Adds this browser's seats to the key, and takes in the key's others. `invitedTo` is a game being joined. */
export async function syncSeats(invitedTo?: string): Promise<void> {
  if (IS_SITE) return;
  const key = ownKey();
  const nameOf = ({ id, token }: Ticket) => `${key} ${id} ${token}`;
  const pending = heldSeats().filter((seat) => !offered.has(nameOf(seat)));
  do {
    const seats = pending.splice(0, MOST_LISTED);
    const keyring = await transport.keys.keyring(key, { seats, invited_to: invitedTo });
    if (key !== ownKey()) return;
    for (const seat of [...seats, ...keyring.seats]) offered.add(nameOf(seat));
    isOwner.value = keyring.is_owner;
    mayFoundAClub.value = keyring.may_found_a_club;
    take(keyring.seats, invitedTo);
  } while (pending.length);
}

/** Makes that key this browser's. Its own seats and clubs then join the key. */
export async function adoptKey(key: string): Promise<void> {
  if (key !== ownKey()) {
    await transport.keys.keyring(key, { earlier_key: ownKey() });
    playerKey.update(() => ({ key }));
  }
  await syncSeats();
}

/** Moves every seat to a new key. The new key is stored first, so that a lost answer loses no seat. */
export async function replaceKey(): Promise<void> {
  const next = playerKey.signal.peek().next ?? newKey();
  await syncSeats();
  playerKey.update((old) => ({ ...old, next }));
  await transport.keys.replace({ new_key: next });
  await adoptKey(next);
}

/** Syncs at the start, and whenever this browser gets a seat. A replacement that was cut short is finished. */
export function keepSeatsInSync(): void {
  if (IS_SITE) return;
  if (playerKey.signal.peek().next) replaceKey().catch(() => {});
  effect(() => {
    void tokens.signal.value;
    syncSeats().catch(() => {});
  });
}
