/** A server's service worker. It shows notices, and keeps no file. */

import type { PushedNotice } from "../protocol.gen";

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
interface Events {
  install: Extendable;
  push: Extendable & { data: { json(): PushedNotice } };
  notificationclick: Extendable & { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(which: object): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
  skipWaiting(): void;
  addEventListener<Name extends keyof Events>(name: Name, hear: (event: Events[Name]) => void): void;
};

async function open(game: string): Promise<unknown> {
  const url = `${self.registration.scope}#/game/${game}`;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { game, title, body } = event.data.json();
  // A game's notice takes the place of its last one, and still sounds.
  const options = { body, tag: game, renotify: true, icon: "./icon.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
