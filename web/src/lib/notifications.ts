// The page's side of the service worker, which exists only on HTTPS and on the room's own computer.

export function registerServiceWorker(): void {
  // A private window may refuse it, and the page needs it for nothing but push messages.
  navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
}

/** Those that lead to the page that is being looked at. */
export async function closeNotifications(): Promise<void> {
  if (document.hidden) return;
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications?.({ tag: location.pathname })) ?? [])
    shown.close();
}
