import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** Enough for the chunks of several releases. Past it, those stored first are dropped. */
const MOST_RETIRED_ASSETS = 300;

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
const ASSETS = `${scope}assets/`;

// The only cache that this worker ever opens. Other apps and other copies of this one have theirs.
const CACHE = `spinfall ${scope}`;

const precache = new PrecacheController({ cacheName: CACHE });
precache.addToCacheList(self.__WB_MANIFEST);

/** The file that an address asks for, whatever its query. */
function fileAt(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname === scope ? PAGE : origin + pathname;
}

/** An asset's name holds its hash, so those of different releases can lie side by side. */
function isAsset(file: string): boolean {
  return file.startsWith(ASSETS) && !file.includes('/', ASSETS.length);
}

async function isOpenInATab(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.some(({ url }) => fileAt(url) === PAGE);
}

/** Deletes the files of older releases, but for the assets that an open tab may yet load. */
async function prune(): Promise<void> {
  const inUse = await isOpenInATab();
  const cache = await caches.open(CACHE);
  const stored = await cache.keys();
  // A newer release is in this cache too. It prunes when it takes over.
  if (self.registration.installing ?? self.registration.waiting) return;

  const current = new Set(precache.getURLsToCacheKeys().values());
  const retired = stored.map(({ url }) => url).filter((url) => !current.has(url));
  const kept = inUse ? retired.filter(isAsset).slice(-MOST_RETIRED_ASSETS) : [];
  await Promise.all(retired.filter((url) => !kept.includes(url)).map((url) => cache.delete(url)));
}

/** Should the cache be wiped, Workbox fetches the file again and stores it if its hash is right. */
function answerCurrent(event: FetchEvent, file: string, cacheKey: string): Promise<Response> {
  const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
  return precache.strategy
    .handle({ event, request: new Request(file), params })
    .catch(() => fetch(event.request));
}

async function answerRetired(event: FetchEvent, file: string): Promise<Response> {
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(event.request);
}

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), prune()]));
});

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const file = fileAt(event.request.url);
  const cacheKey = precache.getCacheKeyForURL(file);
  // Anything else may be another app's, and is left to the browser.
  if (cacheKey) event.respondWith(answerCurrent(event, file, cacheKey));
  else if (isAsset(file)) event.respondWith(answerRetired(event, file));
  if (file === PAGE) event.waitUntil(prune());
});
