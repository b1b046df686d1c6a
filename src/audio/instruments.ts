import type { Instrument } from './synth.ts';

// A phone's speaker has no low notes, so even the bass and the kick have harmonics.
export const HORN: Instrument = {
  partials: [9, 5, 3, 1],
  gain: 0.13,
  attack: 0.02,
  sustain: 0.5,
};
export const BASS: Instrument = { partials: [9, 6, 4, 2, 1], gain: 0.11, sustain: 0.3, octave: -1 };
export const PAD: Instrument = { partials: [9, 2, 1], gain: 0.025, attack: 0.3, sustain: 0.5 };
export const PLUCK: Instrument = { partials: [9, 3, 2], gain: 0.06, ring: 0.15 };
export const BELL: Instrument = { partials: [9, 2, 0, 1], gain: 0.13, ring: 0.4 };
export const TICK: Instrument = { partials: [9, 0, 1], gain: 0.12 };
export const KICK: Instrument = { partials: [9, 3, 1], gain: 0.13, slide: -24 };
export const SNARE: Instrument = { gain: 0.11, octave: 3 };
export const HAT: Instrument = { gain: 0.04, octave: 4 };
