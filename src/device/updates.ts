import { Workbox } from 'workbox-window';

export type UpdateNews = 'unsupported' | 'offlineReady' | 'updateWaiting';

type Listener = (news: UpdateNews) => void;

/**
 * Reports on every worker that the registration installs. Workbox's own events end after the first
 * update that it did not start itself, so one broken download would hide all later releases.
 */
function followInstalls(registration: ServiceWorkerRegistration, listener: Listener): void {
  function follow(worker: ServiceWorker | null): void {
    if (!worker) return;
    const isUpdate = registration.active !== null;
    let installed = false;

    function report(): void {
      const state = worker?.state;
      installed ||= state === 'installed';
      if (isUpdate) {
        if (state === 'installed') listener('updateWaiting');
      } else if (state === 'activated') listener('offlineReady');
      else if (state === 'redundant' && !installed) listener('unsupported');
    }

    // A property, so that following the same worker twice reports it once.
    worker.onstatechange = report;
    report();
  }

  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));
}

/**
 * Installs the service worker and tells the listener how that goes. A new release waits until
 * `apply` is called, which reloads this tab and no other.
 */
export function watchUpdates(listener: Listener): { apply(): void } {
  let workbox: Workbox | undefined;
  let registration: ServiceWorkerRegistration | undefined;

  async function register(): Promise<void> {
    // Throws where there are no service workers, as on plain HTTP.
    workbox = new Workbox('./service-worker.js');
    registration = await workbox.register();
    if (!registration) throw new Error('The browser gave no registration.');
    followInstalls(registration, listener);
    // An installed app may live for weeks with no navigation to make the browser look.
    document.addEventListener('visibilitychange', askForUpdate);
  }

  function askForUpdate(): void {
    // Having no signal is no news.
    if (!document.hidden) workbox?.update().catch(() => {});
  }

  function apply(): void {
    const waiting = registration?.waiting;
    // Another tab has let the release in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => {
      if (waiting.state === 'activated' || waiting.state === 'redundant') location.reload();
    });
    workbox?.messageSkipWaiting();
  }

  register().catch(() => listener('unsupported'));
  return { apply };
}
