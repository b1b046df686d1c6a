import type { Note } from './effects.ts';

const EIGHTH = 0.27;
const BAR = 8 * EIGHTH;

const SCALE = [62, 64, 65, 67, 69, 70, 72];
/** The pitch of a step of D minor: 0 is the D above middle C, and 7 the next D. */
const pitchOf = (step: number): number =>
  (SCALE.at(step % SCALE.length) ?? 0) + 12 * Math.floor(step / SCALE.length);

/** Each bar is its chord's root and eight eighths: a step in hexadecimal, `-` to hold, `.` to rest. */
const BARS: [root: number, melody: string][] = [
  [0, '4-7-.878'],
  [-2, '9--7-.5.'],
  [2, '4-6-.969'],
  [-1, '8---..6.'],
  [0, '4-7-.878'],
  [-2, '9--c-b9.'],
  [3, 'a-97-.57'],
  [4, '8---....'],
  [-2, 'c-.b9-7.'],
  [-1, 'd-.ba-8.'],
  [4, 'b-.86-8b'],
  [0, '9--7--..'],
  [3, '5-7a-.97'],
  [-2, '5-79-.75'],
  [-1, '6-8-6-3-'],
  [0, '4--7--..'],
];

/** Eighths of the bar, and steps above the root. */
const BASS = [
  [0, 0],
  [3, 4],
  [6, 0],
] as const;
const PLUCKS = [
  [1, 2],
  [2, 4],
  [4, 2],
  [5, 4],
] as const;

function notesOf([root, melody]: (typeof BARS)[number], bar: number): Note[] {
  const note = (eighth: number, eighths: number, step: number, gain: number): Note => ({
    at: bar * BAR + eighth * EIGHTH,
    length: eighths * EIGHTH,
    pitch: pitchOf(step),
    gain,
    wave: 'triangle',
  });
  return [
    ...[...melody.matchAll(/\w-*/g)].map(({ 0: text, index }) =>
      note(index, text.length + 1, parseInt(text, 16), 0.24),
    ),
    ...BASS.map(([eighth, step]) => note(eighth, 2, root + step - 7, 0.2)),
    ...PLUCKS.map(([eighth, step]) => note(eighth, 1.5, root + step, 0.07)),
  ];
}

/** Sixteen bars that end in a rest, so that the loop has no seam. */
export const TUNE = { notes: BARS.flatMap(notesOf), seconds: BARS.length * BAR };
