import type { Design, StarLimits } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';

/** A level that has no translation goes by the name in its data. */
export function levelName(t: Words, { name }: Pick<Design, 'name'>): string {
  return Object.hasOwn(t.levelNames, name) ? t.levelNames[name]! : name;
}

/** What three stars take, such as "24 pieces in 1:10". */
export function threeStarsInWords(t: Words, { pieces, rows, seconds }: StarLimits): string {
  const amount = rows ? t.units.rows(rows[0]) : t.units.pieces(pieces![0]);
  return seconds ? t.journey.within(amount, t.format.clock(seconds * 1000)) : amount;
}
