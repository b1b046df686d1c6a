/** In gzipped bytes. */
export const BUDGETS = { firstGame: 80_000, precached: 350_000 };

export const WORKER = 'service-worker.js';

export interface Chunk {
  fileName: string;
  isEntry: boolean;
  /** The source file that it is loaded for. */
  facadeModuleId?: string | null;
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

/** A chunk of words for each language. */
export const languagesAmong = (chunks: Chunk[]): Chunk[] =>
  chunks.filter(({ facadeModuleId }) => /\/src\/locales\/[^/]+$/.test(facadeModuleId ?? ''));

/**
 * All that a first game fetches, up to its ending, with its sound and every notice.
 * tests/browser/first-game.test.ts holds that to what a browser really asks for.
 */
export function firstGameFiles(chunks: Chunk[], language: Chunk): string[] {
  const entries = chunks.filter(({ isEntry }) => isEntry);
  return ['index.html', ...filesBehind(chunks, [...entries, language])];
}

/** The built service worker, and the files that it lists. */
export function precachedFiles(workerSource: string): string[] {
  const listed = [...workerSource.matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url!);
  if (!listed.includes('index.html')) throw new Error(`${WORKER} does not precache the page.`);
  return [WORKER, ...listed];
}
