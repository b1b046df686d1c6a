import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

/** Asks again and again until the answer is truthy. An error counts as "not yet". */
export async function until<Value>(what: string, ask: () => Promise<Value>) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
