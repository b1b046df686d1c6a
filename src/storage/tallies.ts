import * as v from 'valibot';
import { Count } from '../formats/fields.ts';
import { playRecording, replayOf, type Recording } from '../formats/recording.ts';
import { TALLY_FIELDS } from '../formats/tally.ts';
import { deedsOf } from '../player/deeds.ts';
import {
  countsOf,
  mergeTallies,
  tallyOfResult,
  tallyOfSave,
  type Tally,
} from '../player/tallies.ts';
import { readHeads } from './head.ts';
import { HEADS, REPLAYS, RESULTS, TALLIES } from './keys.ts';
import { logKey } from './log.ts';
import { readResults } from './past-games.ts';
import { read, type Records } from './records.ts';
import { recoverHeads } from './recovery.ts';
import type { Store } from './store.ts';
import { joinLog, readRecording } from './whole-games.ts';

/** `studied` has the time up to which each of its games has been played again on this device. */
const TallyRecord: v.GenericSchema<Tally & { studied?: Record<string, number> }> = v.looseObject({
  ...TALLY_FIELDS,
  studied: v.optional(v.record(v.string(), Count)),
});

export function readTallies(records: Records): Tally[] {
  return records.keys(TALLIES).flatMap((key) => {
    const stored = read(records, key, TallyRecord);
    if (!stored) return [];
    const { studied, ...tally } = stored;
    return tally;
  });
}

/** Says whether that changed anything. */
export function putTally(
  records: Records,
  tally: Tally,
  studied?: Record<string, number>,
): boolean {
  const key = TALLIES + tally.id;
  const stored = read(records, key, TallyRecord);
  const merged = mergeTallies(stored, tally);
  const isNew = JSON.stringify(merged.counts) !== JSON.stringify(stored?.counts);
  if (isNew || studied || merged.at !== stored?.at) {
    records.put(key, { ...merged, studied: { ...stored?.studied, ...studied } });
  }
  return isNew;
}

interface Unstudied {
  gameId: string;
  tally: Tally;
  recordingIn(records: Records): Recording | null;
}

/** Tallies what every stored game shows at a glance, and lists those whose replays may tell more. */
export function tallyStoredGames(records: Records): Unstudied[] {
  const past = readResults(records).map((result) => ({
    gameId: result.id,
    tally: tallyOfResult(result),
    recordingIn: (later: Records) => readRecording(later, result.id),
  }));
  const saved = readHeads(records).map((head) => {
    const { setup: options, time } = head.save.state;
    return {
      gameId: head.info.id,
      tally: tallyOfSave(head),
      recordingIn: (later: Records) =>
        joinLog(later, head.info.id, { options, time, log: head.log }),
    };
  });
  return [...past, ...saved].filter((game): game is Unstudied => {
    if (!game.tally) return false;
    putTally(records, game.tally);
    const { studied } = read(records, TALLIES + game.tally.id, TallyRecord)!;
    return studied?.[game.gameId] !== (game.tally.counts.time ?? 0);
  });
}

/**
 * Brings the tallies up to date with the history and the saved games, and returns them all. A game is
 * played again only once, in a task of its own, so that the page stays alive.
 */
export async function settleTallies({ database: { perform } }: Store): Promise<Tally[]> {
  await recoverHeads(perform);
  const reads = [RESULTS, HEADS, TALLIES];
  const { value: games, trouble } = await perform({ reads, run: tallyStoredGames });
  for (const { gameId, tally, recordingIn } of trouble ? [] : games) {
    const found = await perform({ reads: [REPLAYS + gameId, logKey(gameId)], run: recordingIn });
    if (found.unread) continue;
    const recording = found.value && playRecording(found.value) && found.value;
    const counts = recording ? countsOf(deedsOf(replayOf(recording))) : {};
    const studied = { [gameId]: tally.counts.time ?? 0 };
    await perform({
      reads: [TALLIES + tally.id],
      run: (records) => putTally(records, { ...tally, counts }, studied),
    });
  }
  const all = (records: Records): Tally[] => {
    tallyStoredGames(records);
    return readTallies(records);
  };
  return (await perform(trouble ? { reads, run: all } : { reads: [TALLIES], run: readTallies }))
    .value;
}
