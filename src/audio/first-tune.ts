import { HORN } from './instruments.ts';
import type { Part, Tune } from './tune.ts';

export const MAJOR = [0, 2, 4, 5, 7, 9, 11];

const A: Part = [
  '03040340',
  '4-7-9-87 a--9a-c- b-9-7-89 8---..4. 4-7-9-87 a--9a-c- b-a98-6- 7-----..',
];
const B: Part = [
  '52305214',
  'c--b9-c- b--96--- a--97-a- 9--74--- c--b9-c- d--b9-b- c-a-8-9a b---8-6-',
];

/** The peaks: a horn call that climbs, at a walker's pace. It alone comes with the page. */
export const FIRST_TUNE: Tune = {
  tonic: 62,
  scale: MAJOR,
  tempo: 116,
  lead: HORN,
  form: [A, A, B],
  bass: '0--04-0-',
  arpeggio: '04740474',
  kick: '0...0... 0..00...',
  snare: '..0...0. ..0...0. ..0...0. ..0..000',
  hat: '0.4.0.4.0.4.0.44',
};
