// Prints the gzipped size of every built file, and fails past either budget.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { BUDGETS, firstGameFiles, wordsIn, precachedFiles, WORKER } from './build/budgets.ts';

function report(folder: string, chunks: Rolldown.OutputChunk[]): void {
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  const sizeOf = (name: string): number => gzipSync(read(name)).length;
  const print = (bytes: number, note: string): void =>
    console.log(`${bytes.toLocaleString('en').padStart(8)}  ${note}`);

  // Both budgets count one language: the largest.
  const words = chunks.filter(wordsIn).sort((a, b) => sizeOf(b.fileName) - sizeOf(a.fileName));
  const { language } = wordsIn(words[0]!)!;
  const others = words.filter((chunk) => wordsIn(chunk)!.language !== language);
  const firstGame = firstGameFiles(chunks, language);
  const precached = precachedFiles(read(WORKER).toString()).filter(
    (name) => !others.some(({ fileName }) => fileName === name),
  );
  for (const name of [...new Set([...firstGame, ...precached])].sort(
    (a, b) => sizeOf(b) - sizeOf(a),
  )) {
    print(sizeOf(name), firstGame.includes(name) ? `${name}  (first game)` : name);
  }

  console.log();
  for (const [what, files, budget] of [
    ['for a first game', firstGame, BUDGETS.firstGame],
    ['precached', precached, BUDGETS.precached],
  ] as const) {
    const total = files.reduce((sum, name) => sum + sizeOf(name), 0);
    const verdict = total > budget ? 'OVER' : 'within';
    print(total, `bytes gzipped ${what}: ${verdict} the budget of ${budget.toLocaleString('en')}`);
    if (total > budget) process.exitCode = 1;
  }
}

// Only the bundler knows which chunk holds which module, so this measures a build of its own.
// With --keep that build is the one in dist, which spares `npm test` another.
const isKept = process.argv.includes('--keep');
const outDir = isKept ? 'dist' : mkdtempSync(join(tmpdir(), 'spinfall-'));
try {
  const { output } = (await build({
    logLevel: 'error',
    build: { outDir },
  })) as Rolldown.RolldownOutput;
  report(
    outDir,
    output.filter((file) => file.type === 'chunk'),
  );
} finally {
  if (!isKept) rmSync(outDir, { recursive: true });
}
