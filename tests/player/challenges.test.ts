import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeReplayFile, makeReplayLink } from '../../src/formats/replay.ts';
import { parseText } from '../../src/formats/shared.ts';
import { LONGEST_NAME, rivalriesIn, tidyName } from '../../src/player/challenges.ts';
import { createGhost } from '../../src/session/ghost.ts';
import { applyImport, exportFile } from '../../src/storage/backup.ts';
import { keepChallenge, listChallenges, loadChallenge } from '../../src/storage/challenges.ts';
import { packRecording, recordingOf } from '../../src/formats/recording.ts';
import { createGame } from '../../src/engine/index.ts';
import { botReplay, endOf } from '../browser/harness/made-games.ts';
import { newDevice, openTab, useDevice } from '../storage/browser.ts';

useDevice();

const REPLAY = botReplay({ level: 2 }, 6);
const scoring = (score) => ({ status: 'over', score, lines: 1, pieces: 9, time: 9000 });
const challengeFrom = (name, id, own = null) => ({
  id,
  name,
  at: 1,
  contest: 'ultra',
  theirs: scoring(500),
  own,
  replay: packRecording(recordingOf(REPLAY)),
});

test.each([
  ['  Ann \n Lee ', 'Ann Lee'],
  ['Ann\u202eeeL', 'Ann eeL'],
  ['<img src=x>&a=b', '<img src=x>&a=b'],
  ['👩‍👧', '👩‍👧'],
  ['A name that goes on and on', 'A name that goes'],
])('the name %j becomes %j', (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

test('any name travels in a link and in a file, short and unchanged by a second tidying', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.boolean(), (typed, isFile) => {
      const dare = { name: typed, answers: scoring(7) };
      const text = isFile
        ? makeReplayFile(REPLAY, undefined, dare)
        : makeReplayLink('', REPLAY, undefined, dare);
      const { name, answers } = parseText(text).value.dare;
      expect([name, answers]).toEqual([tidyName(typed), scoring(7)]);
      expect([...name].length).toBeLessThanOrEqual(LONGEST_NAME);
    }),
    { seed: 15, numRuns: 60 },
  );
});

test('the tally goes by name, whatever its case, and counts only what has been played', () => {
  const challenges = [
    challengeFrom('Ann', 'a', scoring(900)),
    challengeFrom('ann', 'b', scoring(100)),
    challengeFrom('Ann', 'c', scoring(501)),
    challengeFrom('Ann', 'd', scoring(500)),
    challengeFrom('Bob', 'e'),
  ];
  expect(rivalriesIn(challenges)).toEqual([
    { name: 'Ann', won: 2, lost: 1 },
    { name: 'Bob', won: 0, lost: 0 },
  ]);
});

test('a challenge keeps its best try, through a second arrival and through backups', async () => {
  const challenge = challengeFrom('Ann', 'dare01');
  const first = await openTab();
  await keepChallenge(first, challenge);
  await loadChallenge(first, challenge.id, scoring(600));
  await loadChallenge(first, challenge.id, scoring(200));
  await keepChallenge(first, challenge);
  const { backup } = parseText((await exportFile(first)).text).value;

  newDevice();
  const second = await openTab();
  await keepChallenge(second, { ...challenge, own: scoring(300) });
  await applyImport(second, backup, {});
  await applyImport(second, backup, {});
  expect(await listChallenges(second)).toMatchObject([{ name: 'Ann', own: { score: 600 } }]);
});

test('the friend’s board keeps pace by the clock, or by the piece where nothing falls', () => {
  const ghost = createGhost(REPLAY, scoring(0));
  const [timed, still] = [100, 0].map((speed) => createGame({ level: 2, seed: 7, speed }));
  expect(ghost(timed.snapshot()).pieces).toBe(0);
  timed.advance(REPLAY.time + 1);
  expect(ghost(timed.snapshot()).board).toEqual(endOf(REPLAY).board);
  still.advance(60_000);
  still.press('drop');
  still.press('drop');
  expect(ghost(still.snapshot()).pieces).toBe(2);
});
