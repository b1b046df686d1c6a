import { isModeName, parseContest, rankingOf, rowOf } from '../catalog/index.ts';
import type { Snapshot } from '../engine/index.ts';
import type { ModeText, Words } from '../locales/words.ts';
import type { GameInfo } from '../player/game-info.ts';
import type { Best } from '../player/progress.ts';
import { isComparable, type Result } from '../player/result.ts';

// Games and results, put into the player's language.

/** A mode from a newer build goes by its stored name. */
export function modeText(t: Words, mode: string): ModeText {
  return isModeName(mode) ? t.modes[mode] : { name: mode, note: '' };
}

/** "Level 3" in a mode of levels, and elsewhere the mode's name. */
export function titleOf(t: Words, { mode, level }: Pick<Snapshot, 'mode' | 'level'>): string {
  return rowOf(mode).levels ? t.units.level(level) : modeText(t, mode).name;
}

/** Whatever sets a game's records apart, such as "Practice" or "Assisted". */
export function marksOf(
  t: Words,
  { purpose, assisted, oneTouch }: Pick<GameInfo, 'purpose' | 'assisted' | 'oneTouch'>,
): string[] {
  return [
    purpose !== 'standard' && t.marks[purpose],
    assisted && t.marks.assisted,
    oneTouch && t.marks.oneTouch,
  ].filter((mark) => mark !== false);
}

/** Such as "Level 3 · Practice · 1,200 points". */
export function summaryOf(t: Words, info: GameInfo, snapshot: Snapshot): string {
  return [titleOf(t, snapshot), ...marksOf(t, info), t.units.points(snapshot.score)].join(' · ');
}

export function variantName(t: Words, mode: string, variant = ''): string | undefined {
  const { variants = {} } = modeText(t, mode);
  return Object.hasOwn(variants, variant) ? variants[variant] : undefined;
}

/** Such as "Level 3" for `level-3`, or "Versus · Sharp" for `versus-3`. */
export function contestName(t: Words, contest: string): string {
  const { mode, level, variant } = parseContest(contest);
  if (level !== undefined) return t.units.level(level);
  return [modeText(t, mode).name, variantName(t, mode, variant)].filter(Boolean).join(' · ');
}

/** A result by the measure of its contest, such as "1:42.30" for a sprint. */
export function bestInWords(
  t: Words,
  contest: string,
  { score, lines, pieces, time }: Pick<Best, 'score' | 'lines' | 'pieces' | 'time'>,
): string {
  const wording = {
    score: () => t.units.points(score),
    time: () => t.format.clock(time, 2),
    lines: () => t.units.lines(lines),
    pieces: () => `${t.units.pieces(pieces)} · ${t.units.points(score)}`,
  };
  return wording[rankingOf(contest).measure]();
}

/** How a game of the history ended. */
export function resultInWords(t: Words, result: Result): string {
  if (isComparable(result)) return bestInWords(t, result.contest, result);
  return (result.status === 'over' && modeText(t, result.mode).lost) || t.records.unfinished;
}

/** When a game was played, and whatever sets it apart. */
export function circumstancesOf(t: Words, { at, purpose, category, kept }: Result): string {
  return [
    t.format.dateTime(at),
    purpose !== 'standard' && (purpose === 'shared' ? t.records.shared : t.marks[purpose]),
    category !== 'standard' && t.marks[category],
    kept && t.records.kept,
  ]
    .filter(Boolean)
    .join(' · ');
}
