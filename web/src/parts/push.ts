/** Manages this browser's subscription to push notifications, which it sends to the server at each start. */

import { computed, effect, signal } from "@preact/signals";
import { language } from "../i18n";
import { prefer, preferences, tokens } from "../storage";
import { transport } from "../transport";
import { addressOf, IS_SITE } from "../transport/connection";
import { Refusal } from "../transport/types";

type Blocker = "insecure" | "unsupported" | "blocked";
type PushStatus = "on" | "tab_only" | "failed";

const RETRY_MS = 30_000;

/** Whether notifications reach a closed page. It is null while they are off, or that is not yet known. */
export const pushStatus = signal<PushStatus | null>(null);

export function notificationBlocker(): Blocker | null {
  if (!isSecureContext) return "insecure";
  if (!globalThis.Notification) return "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

/** Says whether an open tab may show notifications. For those, the browser's permission is consent enough. */
export const wantsNotifications = () =>
  preferences.signal.value.notices !== false && globalThis.Notification?.permission === "granted";

export const optedIn = computed(() => preferences.signal.value.notices === true && wantsNotifications());

const asText = (key: ArrayBuffer | null) =>
  btoa(String.fromCharCode(...new Uint8Array(key ?? [])))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

async function subscription(key: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register(addressOf("/push.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  // A server with a new database has a new key.
  if (old && asText(old.options.applicationServerKey) !== key) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function subscribe(held: Record<string, string>, spoken: string): Promise<PushStatus> {
  const { key } = await transport.push.key();
  if (!key) return "tab_only";
  const made = await subscription(key).catch(() => null);
  if (!made) return "failed";
  const keys = { p256dh: asText(made.getKey("p256dh")), auth: asText(made.getKey("auth")) };
  await transport.push.subscribe({ endpoint: made.endpoint, ...keys, language: spoken }, held);
  return "on";
}

export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  pushStatus.value = await subscribe(tokens.signal.peek(), language.peek());
  prefer({ notices: true });
}

export async function turnOff(): Promise<void> {
  prefer({ notices: false });
  pushStatus.value = null;
  const old = await (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription();
  if (!old) return;
  await old.unsubscribe();
  await transport.push.end({ endpoint: old.endpoint });
}

/** Closes a game's notifications, for when that game is on screen. */
export async function dismissNotifications(game: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  // The tag is compared here, since WebKit's own filter has failed.
  for (const shown of (await registration?.getNotifications?.()) ?? []) if (shown.tag === game) shown.close();
}

/** Subscribes again at each start and for each new game, since a browser's push address may change. */
export function keepSubscribed(): void {
  if (IS_SITE) return;
  const tries = signal(0);
  effect(() => {
    if (!optedIn.value) return;
    const tried = tries.value;
    subscribe(tokens.signal.value, language.value).then(
      (found) => {
        pushStatus.value = optedIn.peek() ? found : null;
      },
      (error) => {
        pushStatus.value = "failed";
        if (error instanceof Refusal) setTimeout(() => (tries.value = tried + 1), RETRY_MS);
      },
    );
  });
}
