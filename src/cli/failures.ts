import type { Cause, Failure } from '../formats/failure.ts';

const SENTENCES: Record<Cause, (failure: Failure) => string> = {
  empty: () => 'This is empty.',
  foreign: () => 'This is not a Spinfall link, replay or backup.',
  truncated: () => 'This is cut short: its end is missing.',
  damaged: ({ name }) =>
    `This is damaged: ${name ? `its ${name} is not sound` : 'it cannot be read'}.`,
  newer: () => 'This comes from a newer version of Spinfall. Update to open it.',
  tooBig: ({ name, range }) => `This is too big: the limit on ${name} is ${range?.[1]}.`,
  impossible: ({ name }) => `This level cannot be won, or does not show that it can: ${name}.`,
  option({ name, value, range }) {
    const rule = range
      ? `must be a whole number from ${range[0]} to ${range[1]}`
      : 'must be one that the game knows';
    return `This game cannot be played: ${name} ${rule}${value ? `, not ${value}` : ''}.`;
  },
};

/** One line of English that names the cause. */
export function sentenceFor(failure: Failure): string {
  return SENTENCES[failure.cause](failure);
}
