import { expect, test } from 'vitest';
import { parseSettings } from '../../src/formats/settings.ts';

test.each([
  [undefined, ['KeyR']],
  [{ hold: ['KeyR'] }, []],
  [{ hold: ['KeyR'], restart: ['KeyT'] }, ['KeyT']],
])('with the stored keys %j, Restart has %j', (keys, restart) => {
  expect(parseSettings({ keys }).keys.restart).toEqual(restart);
});

test('an unsound binding or field of Custom is left out alone', () => {
  const { padBindings, customForm } = parseSettings({
    padBindings: { drop: ['a'], hold: 'b', jump: ['x'] },
    customForm: { rows: '12', seed: '9'.repeat(21), goal: 5 },
  });
  expect([padBindings, customForm]).toEqual([{ drop: ['a'] }, { rows: '12' }]);
});

test('Custom keeps twenty fields', () => {
  const customForm = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`field${at}`, '']));
  expect(Object.keys(parseSettings({ customForm }).customForm)).toHaveLength(20);
});
