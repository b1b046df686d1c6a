import type { GameEvent } from '../engine/index.ts';
import type { Effect } from './effects.ts';

/** The sound that goes with an event, if any. */
export function effectOf(event: GameEvent): Effect | undefined {
  switch (event.type) {
    case 'moved':
      return event.by === 'left' || event.by === 'right' ? 'move' : undefined;
    case 'turned':
      return event.by === 'beat' ? 'spin' : 'turn';
    case 'fixed':
      return event.dropped === null ? 'lock' : 'drop';
    case 'cleared':
      return event.rows.length === 4 ? 'bigClear' : 'clear';
    case 'held':
    case 'undone':
      return 'hold';
    case 'rose':
    case 'wiped':
      return 'rise';
    case 'levelUp':
    case 'levelPassed':
    case 'won':
      return 'levelPassed';
    case 'over':
      return 'over';
  }
}
