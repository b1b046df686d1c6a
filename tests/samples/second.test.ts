// The files in v2 are what the formats and the rules of version 2 first wrote.
import { expect, test } from 'vitest';
import { applyInput, playReplay, restoreGame } from '../../src/engine/index.ts';
import { parseText } from '../../src/formats/shared.ts';
import { applyImport } from '../../src/storage/backup.ts';
import { openTab, plant, useDevice } from '../storage/browser.ts';
import { sampleJson, sampleText } from './sample.ts';

useDevice();

const open = (name) => parseText(sampleText(name, 2)).value;
const RECORDS = sampleJson('records.json', 2);
const ENDING = sampleJson('race.snapshot.json', 2);

test.each(['race.link.txt', 'race.replay.json'])('%s plays to its end, with its marks', (name) => {
  expect(open(name)).toMatchObject({ result: ENDING, marks: { assisted: true, oneTouch: false } });
});

test('the sealed deal opens', () => {
  expect(open('deal.link.txt').options).toMatchObject({ version: 2, level: 3, seed: 42 });
});

function expectProfile({ settings, progress }) {
  const { version, ...stored } = RECORDS.progress;
  expect({ settings, progress }).toMatchObject({
    settings: RECORDS.settings.settings,
    progress: stored,
  });
}

test('the copied text opens', () => expectProfile(open('profile.txt').backup));

test.each([
  ['the stored records open', () => plant(RECORDS)],
  ['the backup opens', (tab) => applyImport(tab, open('backup.json').backup)],
])('%s', async (_, load) => {
  const tab = await openTab();
  await load(tab);
  expectProfile({ settings: await tab.loadSettings(), progress: await tab.loadProgress() });
  const { game, info, replay } = await tab.resume('practice-race01');
  expect(game.snapshot()).toMatchObject(ENDING);
  expect(info).toMatchObject(RECORDS['head/practice-race01'].info);
  expect(playReplay(await replay()).save()).toEqual(game.save());
  expect(tab.troubles).toEqual([]);
});

test('a level of the Journey opens as a replay, as a save, and as what it earned', async () => {
  const { ending, save, records } = sampleJson('journey.json', 2);
  const { replay, result } = open('journey.link.txt');
  expect(result).toEqual(ending);
  const game = restoreGame(save);
  for (const input of replay.inputs.filter(([time]) => time > save.state.time))
    applyInput(game, input);
  expect(game.snapshot()).toEqual(ending);
  await plant(records);
  const tab = await openTab();
  expect((await tab.loadProgress()).stars).toEqual(records.progress.stars);
  expect(await tab.results()).toMatchObject([{ contest: 'journey-58', status: 'won' }]);
});
