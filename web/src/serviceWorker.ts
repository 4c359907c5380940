// Shows push messages. It handles no request and keeps no cache, so it cannot serve a stale page or keep a hand.
/// <reference lib="webworker" />
import type { NewSubscription, PushMessage } from "./protocol";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, url }: PushMessage = event.data.json();
  // With the tag, a table has one notification at a time.
  const options = { body, tag: url, renotify: true, icon: "/icons/192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.tag));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

/** A window at another table is left there, since its player may be in a hand. */
async function openPage(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  const at = (wanted: string): WindowClient | undefined =>
    windows.find(({ url }) => new URL(url).pathname === wanted);
  const [there, front] = [at(path), at("/")];
  if (there) await there.focus();
  else if (front) await (await front.focus()).navigate(path);
  else await self.clients.openWindow(path);
}

async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent): Promise<void> {
  const options = oldSubscription?.options;
  const renewed = newSubscription ?? (options && (await self.registration.pushManager.subscribe(options)));
  const { endpoint, keys } = (renewed?.toJSON() ?? {}) as Partial<NewSubscription>;
  if (endpoint) await fetch("/api/push", { method: "PUT", body: JSON.stringify({ endpoint, keys }) });
}
