/**
 * The service worker for a page that comes from a server. It shows push notifications, and caches nothing.
 */

import type { PushMessage } from "../protocol.gen";

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
interface Events {
  install: Extendable;
  push: Extendable & { data: { json(): PushMessage } };
  notificationclick: Extendable & { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(which: object): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
  skipWaiting(): void;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

async function open(game: string): Promise<unknown> {
  const hash = `#/game/${game}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // A link from a chat app leaves its own query in the address.
  const showing = tabs.find((tab) => `${new URL(tab.url).hash}/`.startsWith(`${hash}/`));
  return showing?.focus() ?? self.clients.openWindow(self.registration.scope + hash);
}

/** Shows a game's notification in place of its last one. */
async function show({ game, title, body }: PushMessage): Promise<void> {
  // WebKit does not replace a notification by its tag. If this fails, the new one must still be shown.
  const shown = await self.registration.getNotifications().catch(() => []);
  for (const earlier of shown) if (earlier.tag === game) earlier.close();
  const options = { body, tag: game, renotify: true, icon: "./icon.png" };
  await self.registration.showNotification(title, options);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
