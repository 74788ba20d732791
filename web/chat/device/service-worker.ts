/** Service workers exist only on HTTPS and localhost. Without one the page works, but not offline. */
export function keepPageOffline(): void {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => undefined);
}

/** Removes the offline copy of the page and, with the worker, its push subscription. */
export async function dropOfflinePage(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration) return;

  await registration.unregister();
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}
