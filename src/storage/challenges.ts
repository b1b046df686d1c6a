import { ChallengeSchema, type PackedChallenge } from '../formats/challenge.ts';
import { withTry } from '../player/challenges.ts';
import type { Race } from '../player/game-info.ts';
import { CHALLENGES } from './keys.ts';
import { read, type Records } from './records.ts';
import type { Store } from './store.ts';

/** Newest first. */
export function readChallenges(records: Records): PackedChallenge[] {
  return records
    .keys(CHALLENGES)
    .flatMap((key) => read(records, key, ChallengeSchema) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** Says whether that added it, or a better try at it. */
export function mergeChallenge(records: Records, challenge: PackedChallenge): boolean {
  const key = CHALLENGES + challenge.id;
  const stored = read(records, key, ChallengeSchema);
  const merged = stored ? withTry(stored, challenge.own) : challenge;
  if (merged !== stored) records.put(key, merged);
  return merged !== stored;
}

export async function listChallenges({ database }: Store): Promise<PackedChallenge[]> {
  return (await database.perform({ reads: [CHALLENGES], run: readChallenges })).value;
}

export async function keepChallenge(
  { database }: Store,
  challenge: PackedChallenge,
): Promise<void> {
  await database.perform({
    reads: [CHALLENGES + challenge.id],
    run: (records) => mergeChallenge(records, challenge),
    retryKey: Symbol(),
  });
}

/** Gives the challenge, with this try if it is the best so far. */
export async function loadChallenge(
  { database }: Store,
  id: string,
  own: Race | null = null,
): Promise<PackedChallenge | undefined> {
  const key = CHALLENGES + id;

  function run(records: Records): PackedChallenge | undefined {
    const stored = read(records, key, ChallengeSchema);
    if (stored) mergeChallenge(records, { ...stored, own });
    return read(records, key, ChallengeSchema);
  }

  return (await database.perform({ reads: [key], run, retryKey: Symbol() })).value;
}
