import { release } from '../ui/release.js';

const CHECK_MS = 3_600_000;

/** Starts the service worker, and offers each new release. Only a tab whose player accepts is reloaded. */
export async function workOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register('./sw.js');

  function update(): void {
    // Another tab may have let the new worker in already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  function offer(): void {
    // On a first visit the worker waits for a moment too, but replaces nothing.
    if (registration.waiting && workers.controller) release.setState({ update });
    registration.installing?.addEventListener('statechange', offer);
  }

  // A browser looks for a release only when a page loads, which a pinned tab never does.
  function check(): void {
    if (!document.hidden) registration.update().catch(() => {});
  }

  offer();
  registration.addEventListener('updatefound', offer);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_MS);
}
