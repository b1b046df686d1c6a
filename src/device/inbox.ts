// What another app shares with the game. The service worker receives it, and the page opens it.

/** The service worker sends the page here. */
export const INBOX_LINK = '#open=shared';

const ENTRY = 'shared';

/** Apart from the release's cache, whose strangers are pruned. `scope` is the game's folder. */
const cacheOf = (scope: string): Promise<Cache> => caches.open(`spinfall inbox ${scope}`);

/** Keeps a share's file, or else its text. Android puts a link in the text, and others in `url`. */
export async function putShared(scope: string, form: FormData): Promise<void> {
  const file = form.get('file');
  const text = ['url', 'text', 'title'].map((name) => form.get(name) ?? '').join('\n\n');
  const content = file instanceof File && file.size > 0 ? file : text;
  await (await cacheOf(scope)).put(scope + ENTRY, new Response(content));
}

/** Gives it once, so that a reload does not open it again. */
export async function takeShared(scope: string): Promise<Blob | undefined> {
  const cache = await cacheOf(scope);
  const content = await (await cache.match(scope + ENTRY))?.blob();
  await cache.delete(scope + ENTRY);
  return content;
}
