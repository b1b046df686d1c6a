import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

const VITE = join(import.meta.dirname, '../../../node_modules/vite/bin/vite.js');

/** Builds the app again under a label, as the next release, and returns the folder. */
export async function buildRelease(label: string, folder: string, root = process.cwd()) {
  await promisify(execFile)(process.execPath, [VITE, 'build', '--outDir', folder], {
    cwd: root,
    // Vitest sets NODE_ENV to "test", which would make a development build.
    env: { ...process.env, NODE_ENV: 'production', SPINFALL_BUILD: label },
  });
  return folder;
}
