import type { Snapshot } from '../engine/index.ts';
import { MENUS, NAMES } from '../locales/menus.ts';
import type { GameInfo } from '../player/game-info.ts';
import type { Shell } from './shell.ts';

/** Such as 1:05, or with `decimals` 1:05.27. */
export function clockTime(ms: number, decimals = 0): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  const fraction = String(ms % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}${fraction && `.${fraction}`}`;
}

export function showsClock(mode: string): boolean {
  return ['sprint', 'ultra', 'dig', 'survival'].includes(mode);
}

/** The player's own calendar date, as 2026-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** "Level 3" in the campaign, and elsewhere the mode's name. */
export function titleOf(
  say: Shell['say'],
  { mode, level }: Pick<Snapshot, 'mode' | 'level'>,
): string {
  return mode === 'campaign' ? say(MENUS.level, { n: level }) : say(NAMES[mode as 'campaign']);
}

/** Whatever sets a game's records apart, such as "Practice" or "Assisted". */
export function marksOf(
  say: Shell['say'],
  { purpose, assisted, oneTouch }: Pick<GameInfo, 'purpose' | 'assisted' | 'oneTouch'>,
): string[] {
  const marks = [
    purpose !== 'standard' && NAMES[purpose],
    assisted && NAMES.assisted,
    oneTouch && NAMES.oneTouch,
  ];
  return marks.flatMap((mark) => (mark ? [say(mark)] : []));
}

/** Such as "Level 3 · Practice · 1200 points". */
export function summaryOf(say: Shell['say'], info: GameInfo, snapshot: Snapshot): string {
  const points = say(MENUS.points, { n: snapshot.score });
  return [titleOf(say, snapshot), ...marksOf(say, info), points].join(' · ');
}
