import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportSite } from '../../src/cli/export.ts';
import { hashOf, makeReceipt, RECEIPT } from '../../src/cli/receipt.ts';
import { CAN_LINK_FILES, filesIn, folderWith, link } from './folders.ts';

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

test.each(
  [
    ['index.html', 'missing'],
    ['index.html', 'file'],
    ['assets', '.'],
    [RECEIPT, 'file'],
  ].filter(([, destination]) => CAN_LINK_FILES || destination !== 'file'),
)('a link named %s (to "%s") is never written through', (name, destination) => {
  const [target, outside] = [folderWith(), folderWith({ file: makeReceipt([]) })];
  link(join(outside, destination), join(target, name));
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

test.each([
  ['file', /file is not a folder\.$/],
  ['file/', /file is not a folder\.$/],
  ['file/games/site', /file is not a folder\.$/],
  ['dangling', /dangling is a link that leads nowhere\.$/],
  ['dangling/', /dangling is a link that leads nowhere\.$/],
  ['dangling/site', /dangling is a link that leads nowhere\.$/],
  ['x'.repeat(300), /^Cannot export to .*x: [a-z ]+\.$/],
])('an export to %s fails in plain words', (path, message) => {
  const parent = folderWith({ file: '' });
  link(join(parent, 'missing'), join(parent, 'dangling'));
  expect(() => exportSite(folderWith(FIRST), join(parent, path))).toThrow(message);
});
