import { expect, test } from 'vitest';
import { clicksIn } from './measures.ts';

test('the check for clicks finds a tone that is cut off, and passes one that fades', () => {
  const tone = (level: (at: number) => number) =>
    Float32Array.from({ length: 8000 }, (_, at) => 0.05 * Math.sin(at / 10) * level(at));
  expect(
    clicksIn(
      tone((at) => Math.sin((Math.PI * at) / 8000)),
      22_050,
    ),
  ).toEqual([]);
  expect(
    clicksIn(
      tone((at) => (at < 4410 ? at / 4410 : 0)),
      22_050,
    )[0],
  ).toBeCloseTo(0.2);
});
