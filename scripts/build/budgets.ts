/** In gzipped bytes. */
export const BUDGETS = { firstGame: 50_000, precached: 200_000 };

export const WORKER = 'service-worker.js';

export interface Chunk {
  fileName: string;
  isEntry: boolean;
  imports: string[];
  viteMetadata?: { importedCss: Set<string> };
}

/** The files of some chunks and of all that they import statically. */
function filesBehind(chunks: Chunk[], roots: Chunk[]): string[] {
  const reached = new Set(roots);
  for (const { imports } of reached) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
  }
  const files = [...reached].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
  return [...new Set(files)];
}

/** What a player downloads before the first game. Its lesson and all its words are in the entry. */
export function firstGameFiles(chunks: Chunk[]): string[] {
  const entries = chunks.filter(({ isEntry }) => isEntry);
  return ['index.html', ...filesBehind(chunks, entries)];
}

/** The built service worker, and the files that it lists. */
export function precachedFiles(workerSource: string): string[] {
  const listed = [...workerSource.matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url!);
  if (!listed.includes('index.html')) throw new Error(`${WORKER} does not precache the page.`);
  return [WORKER, ...listed];
}
