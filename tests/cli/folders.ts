import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder with these files in it, which lasts until the test ends. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'spinfall-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Windows lets anyone make a junction, which is a link to a folder, but not a link to a file. */
export const CAN_LINK_FILES = process.platform !== 'win32';

export const link = (destination: string, path: string) =>
  fs.symlinkSync(destination, path, 'junction');

export function filesIn(folder: string) {
  return Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => fs.lstatSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll(sep, '/'), fs.readFileSync(join(folder, name), 'utf8')]),
  );
}
