import { setTimeout as sleep } from 'node:timers/promises';

/** Asks again and again until the answer is truthy. An error counts as "not yet". */
export async function until<Value>(what: string, ask: () => Promise<Value>, patienceMs = 30_000) {
  const deadline = Date.now() + patienceMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
