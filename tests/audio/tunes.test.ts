import { describe, expect, test } from 'vitest';
import { EFFECTS, effectScore, rateOf, type Effect } from '../../src/audio/effects.ts';
import { LAYERS, layerScore, mixOf } from '../../src/audio/layers.ts';
import { TUNES } from '../../src/audio/tunes.ts';

describe.each(Object.entries(TUNES))('%s', (_, tune) => {
  const isInKey = (pitch: number) => tune.scale.includes((pitch - tune.tonic + 120) % 12);
  const bars = tune.form.flatMap(([chords, melody]) =>
    melody.split(' ').map((text, bar) => ({ text, root: Number(chords[bar]) })),
  );

  test('every note of the tune and of its effects is in its key', () => {
    const scores = [
      ...LAYERS.map((layer) => layerScore(tune, layer)),
      ...Object.keys(EFFECTS).map((effect) => effectScore(tune, effect as Effect)),
    ];
    const chime = effectScore(tune, 'chime').notes[0]!.pitch;
    const pitches = [
      ...scores.flatMap(({ notes }) => notes.map(({ pitch }) => pitch)),
      ...Array.from(
        { length: 16 },
        (_, steps) => chime + Math.round(12 * Math.log2(rateOf(tune, steps))),
      ),
    ];
    expect(pitches.filter((pitch) => !isInKey(pitch))).toEqual([]);
  });

  test('its bars are whole, with a tone of the chord on each strong beat', () => {
    expect(bars).toHaveLength(8 * tune.form.length);
    for (const { text, root } of bars) {
      expect(text).toHaveLength(bars[0]!.text.length);
      for (const beat of text.length === 8 ? [0, 4] : [0]) {
        const step = parseInt(text[beat]!, 36);
        if (!Number.isNaN(step)) expect([0, 2, 4], text).toContain((step - root + 7) % 7);
      }
    }
  });

  test('it has two parts: the first comes home, and the second leads back to it', () => {
    expect(new Set(tune.form).size).toBe(2);
    expect(bars[7]!.root).toBe(0);
    expect(bars[7]!.text).toMatch(/^[7e]/);
    expect(bars.at(-1)!.root).not.toBe(0);
  });

  test('it lasts 45 seconds, and its layers stay in step', () => {
    const whole = layerScore(tune, 'lead').loop!;
    expect(whole).toBeGreaterThan(45);
    for (const layer of LAYERS.filter((layer) => layer !== 'heartbeat')) {
      const laps = whole / layerScore(tune, layer).loop!;
      expect(laps).toBeCloseTo(Math.round(laps), 9);
    }
  });
});

test('no two scenes share a key, a tempo or a melody', () => {
  const tunes = Object.values(TUNES);
  const traits = [
    tunes.map(({ tonic, scale }) => `${tonic % 12} ${scale}`),
    tunes.map(({ tempo }) => tempo),
    tunes.map(({ form }) => form[0]![1]),
  ];
  for (const values of traits) expect(new Set<unknown>(values).size).toBe(tunes.length);
});

test.each([
  [0, false, 'bass lead'],
  [0.2, false, 'bass lead drums'],
  [0.5, false, 'bass lead drums arpeggio'],
  [0.9, false, 'bass lead drums arpeggio hats'],
  [0.9, true, 'bass lead heartbeat'],
])('at progress %d, with danger %s, the layers are %s', (progress, isInDanger, layers) => {
  const mix = mixOf(progress, isInDanger);
  expect(LAYERS.filter((layer) => mix[layer]).join(' ')).toBe(layers);
});
