import * as v from 'valibot';
import { tidyName, type Dare } from '../player/challenges.ts';
import { refuse } from './failure.ts';
import { RaceSchema } from './saved-game.ts';

// A dare follows a replay's marks, under names that the first release passes by.

export function makeDare({ name, isOneLevel, answers }: Dare): string {
  const parameters = new URLSearchParams({ from: tidyName(name) });
  if (isOneLevel) parameters.set('oneLevel', '1');
  if (answers) {
    const { status, score, lines, pieces, time } = answers;
    parameters.set('answers', [status, score, lines, pieces, time].join('.'));
  }
  return `${parameters}`;
}

/** Undefined for a replay that is no challenge. */
export function parseDare(query: string): Dare | undefined {
  const parameters = new URLSearchParams(query);
  const [name, answers] = [parameters.get('from'), parameters.get('answers')];
  if (name === null) return undefined;
  const dare = { name: tidyName(name), ...(parameters.has('oneLevel') && { isOneLevel: true }) };
  if (answers === null) return dare;
  const [status, ...figures] = answers.split('.');
  const [score, lines, pieces, time] = figures.map(Number);
  const { success, output } = v.safeParse(RaceSchema, { status, score, lines, pieces, time });
  return success ? { ...dare, answers: output } : refuse('damaged', { name: 'answers' });
}
