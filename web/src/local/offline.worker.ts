/** The service worker. It holds every file of one version, and a newer one waits for it. */

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const SITE_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): void; clients: { claim(): void } };

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

self.addEventListener("activate", () => self.clients.claim());
self.addEventListener("message", () => self.skipWaiting());
