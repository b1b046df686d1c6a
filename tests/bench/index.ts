// Prints the performance figures, and fails if one misses its target.
// `npm run bench -- engine heap` runs only those parts. The options are in options.ts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startSite } from '../browser/harness/site.ts';
import { benchBot } from './bot.ts';
import { benchCpu } from './cpu.ts';
import { benchEngine } from './engine.ts';
import { print } from './figure.ts';
import { benchFrames } from './frames.ts';
import { benchHeap } from './heap.ts';
import { benchLatency } from './latency.ts';
import { benchOffline } from './offline.ts';

const PARTS = {
  engine: benchEngine,
  bot: benchBot,
  offline: benchOffline,
  cpu: benchCpu,
  latency: benchLatency,
  frames: benchFrames,
  heap: benchHeap,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string' }, quick: { type: 'boolean', default: false } },
});
const options = { against: values.against, isQuick: values.quick };
const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
if (options.against && !existsSync(join(options.against, 'index.html'))) {
  console.error(`There is no build in ${options.against}.`);
  process.exit(2);
}

const site = await startSite();
for (const name of chosen) print(await PARTS[name](site, options));
await site.stop();
