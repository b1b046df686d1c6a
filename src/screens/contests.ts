import { rankingOf } from '../catalog/index.ts';
import { MENUS, NAMES } from '../locales/menus.ts';
import { SETUP, STRENGTHS } from '../locales/modes.ts';
import { RECORDS } from '../locales/records.ts';
import type { Best } from '../player/progress.ts';
import type { Result } from '../player/result.ts';
import { clockTime } from './figures.ts';
import type { Shell } from './shell.ts';

/** A result by the measure of its contest, such as "1:42.30" for a sprint. */
export function bestInWords(
  say: Shell['say'],
  contest: string,
  { score, lines, pieces, time }: Pick<Best, 'score' | 'lines' | 'pieces' | 'time'>,
): string {
  const points = say(MENUS.points, { n: score });
  return {
    score: points,
    time: clockTime(time, 2),
    lines: say(MENUS.lineCount, { n: lines }),
    pieces: `${say(MENUS.pieceCount, { n: pieces })} · ${points}`,
  }[rankingOf(contest).measure];
}

/** A race against the clock that was not won has no time to compare. */
export function isComparable({ contest, mode, status }: Result): boolean {
  return rankingOf(contest).measure !== 'time' || mode === 'survival' || status === 'won';
}

/** How a game of the history ended. */
export function resultInWords(say: Shell['say'], result: Result): string {
  if (isComparable(result)) return bestInWords(say, result.contest, result);
  return say(
    result.mode === 'versus' && result.status === 'over' ? RECORDS.lost : RECORDS.unfinished,
  );
}

/** Such as "Level 3" for `level-3`, or "Versus · Sharp" for `versus-3`. */
export function contestName(say: Shell['say'], contest: string): string {
  const [mode = '', variant = ''] = contest.split('-');
  if (mode === 'level') return say(MENUS.level, { n: variant });
  const name = Object.hasOwn(NAMES, mode) ? say(NAMES[mode as 'zen']) : mode;
  const extra = Object.hasOwn(STRENGTHS, variant)
    ? STRENGTHS[variant as '1']
    : variant === 'endless' && SETUP.endless;
  return extra ? `${name} · ${say(extra)}` : name;
}
