import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportSite } from '../../src/cli/export.ts';
import { hashOf, makeReceipt, RECEIPT } from '../../src/cli/receipt.ts';
import { filesIn, folderWith } from './folders.ts';

const FIRST = { 'index.html': 'one', 'assets/a-1.js': 'a1' };
const SECOND = { 'index.html': 'two', 'assets/a-2.js': 'a2' };
const receipt = { [RECEIPT]: expect.any(String) };
const entry = (name: string, text: string) => ({ name, sha256: hashOf(Buffer.from(text)) });

function expectRefusal(target: string, name: string) {
  const before = filesIn(target);
  expect(() => exportSite(folderWith(SECOND), target)).toThrow(
    `${join(target, name)} is in the way`,
  );
  expect(filesIn(target)).toEqual(before);
}

test('an export creates its folder and writes the whole site', () => {
  const target = join(folderWith(), 'games/spinfall');
  expect(exportSite(folderWith(FIRST), target)).toBe(2);
  expect(filesIn(target)).toEqual({ ...FIRST, ...receipt });
});

test('a second export replaces its own files and leaves all others', () => {
  const foreign = { CNAME: 'mine', 'assets/logo.svg': 'mine' };
  const target = folderWith(foreign);
  exportSite(folderWith(FIRST), target);
  exportSite(folderWith(SECOND), target);
  expect(filesIn(target)).toEqual({ ...SECOND, ...foreign, ...receipt });
});

test.each([
  ['a file of the same name', 'index.html', { 'index.html': 'mine' }],
  ['a file of the same name and content', 'index.html', { 'index.html': 'two' }],
  ['a folder where a file goes', 'index.html', { 'index.html/x': 'mine' }],
  ['a file where a folder goes', 'assets', { assets: 'mine' }],
  ['a damaged list', RECEIPT, { [RECEIPT]: '{' }],
  ['a list that leads outside', RECEIPT, { [RECEIPT]: makeReceipt([entry('../x', '')]) }],
])('%s stops the export before it writes anything', (_, name, files) => {
  expectRefusal(folderWith(files), name);
});

test.each([
  ['index.html', 'missing'],
  ['index.html', 'file'],
  ['assets', '.'],
  [RECEIPT, 'file'],
])('a link named %s (to "%s") is never written through', (name, destination) => {
  const [target, outside] = [folderWith(), folderWith({ file: makeReceipt([]) })];
  symlinkSync(join(outside, destination), join(target, name));
  expectRefusal(target, name);
  expect(filesIn(outside)).toEqual({ file: makeReceipt([]) });
});

test('an exported file that was edited is neither overwritten nor deleted', () => {
  const target = folderWith();
  exportSite(folderWith(FIRST), target);
  writeFileSync(join(target, 'assets/a-1.js'), 'edited');
  exportSite(folderWith(SECOND), target);
  expect(filesIn(target)['assets/a-1.js']).toBe('edited');
  writeFileSync(join(target, 'index.html'), 'edited');
  expectRefusal(target, 'index.html');
});

test('an interrupted export is finished by the next', () => {
  const both = [FIRST, SECOND].flatMap(Object.entries).map(([name, text]) => entry(name, text));
  const target = folderWith({ ...FIRST, 'assets/a-2.js': 'a2', [RECEIPT]: makeReceipt(both) });
  exportSite(folderWith(SECOND), target);
  expect(filesIn(target)).toEqual({ ...SECOND, ...receipt });
});

test('a file is not a folder to export to', () => {
  const target = join(folderWith({ file: '' }), 'file');
  expect(() => exportSite(folderWith(FIRST), target)).toThrow('is not a folder');
});
