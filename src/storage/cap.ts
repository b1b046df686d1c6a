import type { Progress } from '../player/progress.ts';
import type { Result } from '../player/result.ts';
import type { Task } from './database.ts';
import { HEADS, isHead, readSlot, REPLAYS, RESULTS } from './head.ts';
import { readResults, removePastGame } from './past-game.ts';
import { PROGRESS, readProgress } from './profile.ts';
import type { Records } from './records.ts';

/** The history holds this many of the latest games, and beyond them every best and kept one. */
export const HISTORY_CAP = 200;

const PRACTICE_HEADS = `${HEADS}practice-`;
/** By then no tab holds an old copy of the game. */
const STAMP_LIFE = 30 * 86_400_000;

function beyondCap(results: Result[], { bests }: Progress): Result[] {
  const bestIds = new Set(Object.values(bests).map(({ gameId }) => gameId));
  return [...results]
    .sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1))
    .slice(HISTORY_CAP)
    .filter(({ id, kept }) => !kept && !bestIds.has(id));
}

/** Returns the games that it removed. */
export function applyCap(records: Records): Result[] {
  // Progress from a newer version cannot be read, so any game might be a best.
  if (records.isNewer(PROGRESS)) return [];
  const evicted = beyondCap(readResults(records), readProgress(records)).filter(
    ({ id }) => !records.isNewer(REPLAYS + id),
  );
  for (const { id } of evicted) removePastGame(records, id);
  return evicted;
}

/** A practice slot is used once, so the stamps of emptied ones would pile up. */
function removeOldStamps(records: Records): void {
  for (const key of records.keys(PRACTICE_HEADS)) {
    const slot = readSlot(records, key);
    const isOld = slot && slot.savedAt < Date.now() - STAMP_LIFE;
    if (isOld && !isHead(slot)) records.remove(key);
  }
}

export const capTask: Task<void> = {
  reads: [RESULTS, REPLAYS, PROGRESS, PRACTICE_HEADS],
  run(records) {
    applyCap(records);
    removeOldStamps(records);
  },
};
