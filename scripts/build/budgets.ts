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

/** The language whose words a chunk holds, if any. Each has a chunk for a first game, and a whole one. */
export function wordsIn({
  facadeModuleId,
}: Pick<Chunk, 'facadeModuleId'>): { language: string; isWhole: boolean } | null {
  const [, language, part] =
    /\/src\/locales\/([\w-]+)\.ts(\?game)?$/.exec(facadeModuleId ?? '') ?? [];
  return language ? { language, isWhole: !part } : null;
}

/** A first game's words are part of their language, so only a first visit needs them by themselves. */
export const FIRST_VISIT_FILES = 'assets/*.game-*';

export function chunkName(chunk: Pick<Chunk, 'facadeModuleId'>): string {
  return `assets/[name]${wordsIn(chunk)?.isWhole === false ? '.game' : ''}-[hash].js`;
}

/**
 * All that a first game fetches, up to its ending, with its sound and every notice.
 * tests/browser/first-game.test.ts holds that to what a browser really asks for.
 */
export function firstGameFiles(chunks: Chunk[], language: string): string[] {
  const isItsWords = (chunk: Chunk): boolean =>
    wordsIn(chunk)?.language === language && !wordsIn(chunk)!.isWhole;
  const roots = chunks.filter((chunk) => chunk.isEntry || isItsWords(chunk));
  return ['index.html', ...filesBehind(chunks, roots)];
}

/** The built service worker, and the files that it lists. */
export function precachedFiles(workerSource: string): string[] {
  const listed = [...workerSource.matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url!);
  if (!listed.includes('index.html')) throw new Error(`${WORKER} does not precache the page.`);
  return [WORKER, ...listed];
}
