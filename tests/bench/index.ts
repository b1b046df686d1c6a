// Prints the performance figures, and fails if one misses its target.
// `npm run bench -- engine heap` runs only those parts.
import { startSite } from '../browser/harness/site.ts';
import { benchBot } from './bot.ts';
import { benchEngine } from './engine.ts';
import { print } from './figure.ts';
import { benchFrames } from './frames.ts';
import { benchHeap } from './heap.ts';
import { benchLatency } from './latency.ts';
import { benchMainThread } from './main-thread.ts';
import { benchOffline } from './offline.ts';

const PARTS = {
  engine: benchEngine,
  bot: benchBot,
  offline: benchOffline,
  thread: benchMainThread,
  latency: benchLatency,
  frames: benchFrames,
  heap: benchHeap,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const site = await startSite();
for (const name of chosen) print(await PARTS[name](site));
await site.stop();
