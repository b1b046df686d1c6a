import { isModeName, parseContest } from '../catalog/index.ts';
import type { Backup, GameInProgress, PastGame } from '../formats/backup.ts';
import { checksumOf } from '../formats/encoding.ts';
import type { ImportSummary } from '../player/import-summary.ts';
import type { Progress } from '../player/progress.ts';
import type { Result } from '../player/result.ts';
import { changedSettings } from '../player/settings.ts';
import { headKey, isHead, readHeads, readSlot, type Head, type Stamp } from './head.ts';
import { removeLog } from './log.ts';
import { applyCap, joinLog, putLog, putPastGame, readResult, readResults } from './past-games.ts';
import { addProgress, changeSettings, readProgress, readSettings } from './profile.ts';
import type { Records } from './records.ts';

/** A saved game without what ties it to this device. */
export function gameOf(records: Records, head: Head): GameInProgress {
  const { revision, writer, base, log, ended, ...game } = head;
  const { setup: options, time } = game.save.state;
  return { ...game, replay: joinLog(records, game.info.id, { options, time, log }) };
}

/** An id for a copy, the same at every import. */
const idFrom = (content: unknown): string => `copy${checksumOf(JSON.stringify(content))}`;

/** Newer than anything that a tab still holds for this slot. */
function nextStamp(records: Records, key: string, savedAt: number): Stamp {
  const revision = Math.max((readSlot(records, key)?.revision ?? 0) + 1, Date.now());
  return { revision, writer: 'import', savedAt };
}

function fillSlot(records: Records, { replay, ...game }: GameInProgress): void {
  const key = headKey(game);
  const stamp = nextStamp(records, key, game.savedAt);
  const log = putLog(records, game.info.id, replay);
  records.put(key, { ...game, ...stamp, base: 0, log, ended: false } satisfies Head);
}

function emptySlot(records: Records, head: Head): void {
  const key = headKey(head);
  removeLog(records, head.info.id, head.log);
  records.put(key, { ...nextStamp(records, key, Date.now()), empty: true });
}

/** False if an earlier import has made this copy. */
function saveAsPractice(records: Records, summary: ImportSummary, game: GameInProgress): boolean {
  const id = idFrom([game.info.id, game.save]);
  const copy = { ...game, info: { ...game.info, id, purpose: 'practice' as const } };
  if (readSlot(records, headKey(copy)) || readResult(records, id)) return false;
  fillSlot(records, copy);
  summary.toPractice++;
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
function mergeSavedGame(records: Records, summary: ImportSummary, game: GameInProgress): boolean {
  const { time } = game.save.state;
  const finished = readResult(records, game.info.id);
  if (finished) return time > finished.time && saveAsPractice(records, summary, game);

  const head = readSlot(records, headKey(game));
  if (isHead(head)) {
    const own = gameOf(records, head);
    if (leadsTo(game, own)) return false;
    if (!leadsTo(own, game)) {
      if (time <= own.save.state.time) return saveAsPractice(records, summary, game);
      saveAsPractice(records, summary, own);
    }
    emptySlot(records, head);
  }
  fillSlot(records, game);
  return true;
}

const fingerprintOf = ({ at, mode, score, pieces, time }: Result): string =>
  [at, mode, score, pieces, time].join();

/** Returns the ids of the games that it added. */
function mergeHistory(records: Records, summary: ImportSummary, history: PastGame[]): Set<string> {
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
      saveAsPractice(records, summary, gameOf(records, unfinished));
      emptySlot(records, unfinished);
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

/** What of another device's progress can be merged with ours. */
function portablePart(theirs: Progress, ours: Progress): Progress {
  // Only a later release knows which of two bests is the better in a mode of its own.
  const canRank = (key: string): boolean => isModeName(parseContest(key.split('/')[1]!).mode);
  const bests = Object.entries(theirs.bests).filter(([key]) => canRank(key) || !ours.bests[key]);
  // Each browser is asked for itself whether it will keep its storage.
  const seen = theirs.seen.filter((thing) => thing !== 'keepSafe');
  return { ...theirs, bests: Object.fromEntries(bests), seen };
}

export function mergeBackup(records: Records, backup: Backup): ImportSummary {
  const before = readProgress(records);
  const after = addProgress(records, portablePart(backup.progress, before));
  const settings = changedSettings(backup.settings, readSettings(records));
  const summary: ImportSummary = {
    bests: countChanged(after.bests, before.bests),
    dailies: countChanged(after.dailies, before.dailies),
    games: 0,
    evicted: 0,
    savedGames: 0,
    toPractice: 0,
    settings: Object.keys(settings).length,
  };
  if (summary.settings > 0) changeSettings(records, { settings });
  const added = mergeHistory(records, summary, backup.history);
  for (const game of backup.savedGames)
    if (mergeSavedGame(records, summary, game)) summary.savedGames++;
  for (const { id } of applyCap(records)) if (!added.delete(id)) summary.evicted++;
  return { ...summary, games: added.size };
}
