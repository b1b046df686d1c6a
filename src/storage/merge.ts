import type { Backup, GameInProgress, PastGame } from '../formats/backup.ts';
import { checksumOf } from '../formats/checksum.ts';
import type { Result } from '../player/result.ts';
import { changedSettings } from '../player/settings.ts';
import { applyCap } from './cap.ts';
import { HEADS, isHead, readHeads, readSlot, slotOfHead, type Head, type Stamp } from './head.ts';
import { removeLog } from './log.ts';
import { joinLog, putLog, putPastGame, readResult, readResults } from './past-game.ts';
import { addProgress, changeSettings, readProgress, readSettings } from './profile.ts';
import type { Records } from './records.ts';

/** What an import does, in counts. All are zero the second time. */
export interface Plan {
  /** Bests that are new or better, and daily results likewise. */
  bests: number;
  dailies: number;
  /** Games added to the history, and this device's games that the cap then removes. */
  games: number;
  evicted: number;
  /** Saved games that arrive, and saved games from either side that become practice. */
  savedGames: number;
  toPractice: number;
  settings: number;
}

export function gameOf(records: Records, { info, save, savedAt, log }: Head): GameInProgress {
  const { setup: options, time } = save.state;
  return { info, save, savedAt, replay: joinLog(records, info.id, { options, time, log }) };
}

/** An id for a copy, the same at every import. */
const idFrom = (content: unknown): string => `copy${checksumOf(JSON.stringify(content))}`;

/** Newer than anything that a tab still holds for this slot. */
function nextStamp(records: Records, key: string, savedAt: number): Stamp {
  const revision = Math.max((readSlot(records, key)?.revision ?? 0) + 1, Date.now());
  return { revision, writer: 'import', savedAt };
}

function seat(records: Records, { replay, ...game }: GameInProgress): void {
  const key = HEADS + slotOfHead(game);
  const stamp = nextStamp(records, key, game.savedAt);
  const log = putLog(records, game.info.id, replay);
  records.put(key, { ...game, ...stamp, base: 0, log, ended: false } satisfies Head);
}

function unseat(records: Records, head: Head): void {
  const key = HEADS + slotOfHead(head);
  removeLog(records, head.info.id, head.log);
  records.put(key, { ...nextStamp(records, key, Date.now()), empty: true });
}

/** False if an earlier import has made this copy. */
function seatAsPractice(records: Records, plan: Plan, game: GameInProgress): boolean {
  const id = idFrom([game.info.id, game.save]);
  const copy = { ...game, info: { ...game.info, id, purpose: 'practice' as const } };
  if (readSlot(records, HEADS + slotOfHead(copy)) || readResult(records, id)) return false;
  seat(records, copy);
  plan.toPractice++;
  return true;
}

/** Whether `later` is the very same game, at the same point or played on. */
function leadsTo(earlier: GameInProgress, later: GameInProgress): boolean {
  if (earlier.info.id !== later.info.id) return false;
  if (JSON.stringify(earlier.save) === JSON.stringify(later.save)) return true;
  const [before, after] = [earlier.replay, later.replay];
  if (!before || !after || before.time > after.time) return false;
  return before.codes.every((code, index) => code === after.codes[index]);
}

/** Of two games for one slot, the longer takes it and the other becomes practice. */
function mergeSavedGame(records: Records, plan: Plan, game: GameInProgress): boolean {
  const { time } = game.save.state;
  const finished = readResult(records, game.info.id);
  if (finished) return time > finished.time && seatAsPractice(records, plan, game);

  const head = readSlot(records, HEADS + slotOfHead(game));
  if (isHead(head)) {
    const own = gameOf(records, head);
    if (leadsTo(game, own)) return false;
    if (!leadsTo(own, game)) {
      if (time <= own.save.state.time) return seatAsPractice(records, plan, game);
      seatAsPractice(records, plan, own);
    }
    unseat(records, head);
  }
  seat(records, game);
  return true;
}

const fingerprintOf = ({ at, mode, score, pieces, time }: Result): string =>
  [at, mode, score, pieces, time].join();

/** Returns the ids of the games that it added. */
function mergeHistory(records: Records, plan: Plan, history: PastGame[]): Set<string> {
  const known = new Map(readResults(records).map((result) => [fingerprintOf(result), result]));
  const heads = new Map(readHeads(records).map((head) => [head.info.id, head]));
  const added = new Set<string>();
  for (const { result, replay } of history) {
    const own = known.get(fingerprintOf(result));
    if (own) {
      if (result.kept && !own.kept) putPastGame(records, { ...own, kept: true }, null);
      continue;
    }
    // One game can be played on from a backup, and so end differently on two devices.
    const id = readResult(records, result.id) ? idFrom(fingerprintOf(result)) : result.id;
    const unfinished = heads.get(id);
    if (unfinished) {
      seatAsPractice(records, plan, gameOf(records, unfinished));
      unseat(records, unfinished);
    }
    putPastGame(records, { ...result, id }, replay);
    known.set(fingerprintOf(result), { ...result, id });
    added.add(id);
  }
  return added;
}

const countChanged = <Value>(after: Record<string, Value>, before: Record<string, Value>): number =>
  Object.keys(after).filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]))
    .length;

export function mergeBackup(records: Records, backup: Backup): Plan {
  const before = readProgress(records);
  // Each browser is asked for itself whether it will keep its storage.
  const seen = backup.progress.seen.filter((thing) => thing !== 'keepSafe');
  const after = addProgress(records, { ...backup.progress, seen });
  const settings = changedSettings(backup.settings, readSettings(records));
  const plan: Plan = {
    bests: countChanged(after.bests, before.bests),
    dailies: countChanged(after.dailies, before.dailies),
    games: 0,
    evicted: 0,
    savedGames: 0,
    toPractice: 0,
    settings: Object.keys(settings).length,
  };
  if (plan.settings > 0) changeSettings(records, settings);
  const added = mergeHistory(records, plan, backup.history);
  for (const game of backup.savedGames) if (mergeSavedGame(records, plan, game)) plan.savedGames++;
  for (const { id } of applyCap(records)) if (!added.delete(id)) plan.evicted++;
  return { ...plan, games: added.size };
}
