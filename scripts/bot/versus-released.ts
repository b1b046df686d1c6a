// The bot as it was first released, taken from the repository's history.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Bot from '../../src/bot/index.ts';
import type { Player } from './versus-rounds.ts';

export const RELEASE = 'f35b455';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export async function releasedStrongest(): Promise<Player> {
  const folder = mkdtempSync(join(tmpdir(), 'spinfall-'));
  try {
    const archive = join(folder, 'release.tar');
    // Its package.json is what makes the sources modules.
    execFileSync('git', ['archive', '-o', archive, RELEASE, 'src', 'package.json'], { cwd: ROOT });
    execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
    const entry = pathToFileURL(join(folder, 'src/bot/index.ts')).href;
    const { createPilot, RIVALS } = (await import(entry)) as typeof Bot;
    return (seed) => createPilot(RIVALS.at(-1)!, seed);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
