/** One tone: a quick attack, then a decay to silence at its end. Times are in seconds. */
export interface Note {
  readonly at: number;
  readonly length: number;
  /** In semitones, as MIDI counts them: 60 is middle C. */
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly slide?: number;
  readonly gain: number;
  readonly wave?: OscillatorType;
}

/** Bell-like notes, one after another. */
function chime(pitches: number[], gap: number, length: number, gain: number): Note[] {
  return pitches.flatMap((pitch, index): Note[] => [
    { at: index * gap, length, pitch, gain, wave: 'triangle' },
    { at: index * gap, length: length / 2, pitch: pitch + 12, gain: gain / 4 },
  ]);
}

function glide(pitch: number, slide: number, length: number, gain: number, at = 0): Note {
  return { at, length, pitch, slide, gain, wave: 'triangle' };
}

/** All in the key of the tune, and high enough for a phone's speaker. */
export const EFFECTS = {
  move: [glide(74, 74, 0.04, 0.1)],
  turn: [glide(76, 81, 0.07, 0.16)],
  spin: chime([86, 88], 0.035, 0.08, 0.08),
  hold: [glide(76, 69, 0.09, 0.18), glide(69, 74, 0.1, 0.16, 0.06)],
  drop: [glide(64, 38, 0.16, 0.42), glide(81, 62, 0.04, 0.1)],
  lock: [glide(62, 55, 0.09, 0.26)],
  clear: chime([74, 81, 86], 0.055, 0.35, 0.2),
  bigClear: chime([69, 74, 77, 81, 86, 89], 0.055, 0.55, 0.19),
  rise: [glide(45, 57, 0.24, 0.34)],
  danger: [glide(64, 62, 0.18, 0.22), glide(64, 62, 0.18, 0.22, 0.2)],
  levelPassed: [...chime([72, 77, 79, 81, 84, 89], 0.1, 0.8, 0.16), glide(65, 65, 1, 0.13, 0.5)],
  over: [...chime([69, 67, 65, 64, 62], 0.17, 0.7, 0.19), glide(50, 50, 1, 0.2, 0.68)],
  count: chime([69], 0, 0.16, 0.22),
  go: chime([74, 81], 0, 0.4, 0.16),
} satisfies Record<string, Note[]>;

export type Effect = keyof typeof EFFECTS;
