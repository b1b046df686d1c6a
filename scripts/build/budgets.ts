/** In gzipped bytes. */
export const BUDGETS = { firstGame: 50_000, precached: 200_000 };

export const WORKER = 'service-worker.js';

/** Modules that a first-time player needs before playing, whether or not they load lazily. */
const FIRST_GAME_MODULES = /\/src\/screens\/lesson\.tsx$/;
const LOCALES = /\/src\/locales\//;

export interface Chunk {
  fileName: string;
  isEntry: boolean;
  imports: string[];
  moduleIds: string[];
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

/** What a player downloads before the first game, in the language that costs the most. */
export function firstGameFiles(chunks: Chunk[], sizeOf: (name: string) => number): string[] {
  const holding = (modules: RegExp): Chunk[] =>
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => modules.test(id)));
  const weigh = (files: string[]): number => files.reduce((sum, name) => sum + sizeOf(name), 0);

  const always = [...chunks.filter(({ isEntry }) => isEntry), ...holding(FIRST_GAME_MODULES)];
  const heaviest = holding(LOCALES)
    .map((locale) => filesBehind(chunks, [...always, locale]))
    .reduce((a, b) => (weigh(b) > weigh(a) ? b : a), filesBehind(chunks, always));
  return ['index.html', ...heaviest];
}

/** The built service worker, and the files that it lists. */
export function precachedFiles(workerSource: string): string[] {
  const listed = [...workerSource.matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url!);
  if (!listed.includes('index.html')) throw new Error(`${WORKER} does not precache the page.`);
  return [WORKER, ...listed];
}
