import { quantile } from '../../scripts/bot/statistics.ts';
import { startSite, type Site } from '../browser/harness/site.ts';
import type { Tab } from '../browser/harness/tab.ts';
import type { Figure } from './figure.ts';
import type { BenchOptions } from './options.ts';
import { playSteadily, SLOWDOWN, startGame } from './steady-play.ts';

const [SECONDS, QUICK_SECONDS] = [300, 30];
const FRAME_US = 16_700;

/** The tasks of the page's main thread while `work` runs. A fuller trace would slow them down. */
async function tasksOf({ cdp }: Tab, work: () => Promise<unknown>) {
  const batches = [];
  cdp.on('Tracing.dataCollected', ({ value }) => batches.push(value));
  await cdp.send('Tracing.start', {
    traceConfig: {
      includedCategories: ['toplevel', 'blink.user_timing'],
      traceBufferSizeInKb: 800_000,
    },
  });
  await cdp.send('Runtime.evaluate', { expression: `performance.mark('main thread')` });
  await work();
  const complete = new Promise((resolve) => cdp.once('Tracing.tracingComplete', resolve));
  await cdp.send('Tracing.end');
  if ((await complete).dataLossOccurred) throw new Error('The trace is not whole.');
  const events = batches.flat();
  const main = events.find(({ name }) => name === 'main thread');
  return events
    .filter(({ pid, tid }) => pid === main.pid && tid === main.tid)
    .filter(({ name, dur }) => name === 'ThreadControllerImpl::RunTask' && dur)
    .sort((a, b) => a.ts - b.ts);
}

/** The main thread's work in each sixtieth of a second. A task counts whole where it starts. */
function workByFrame(tasks: { ts: number; dur: number }[]) {
  const frameOf = ({ ts }) => Math.floor((ts - tasks[0].ts) / FRAME_US);
  const work = Array<number>(frameOf(tasks.at(-1)) + 1).fill(0);
  for (const task of tasks) work[frameOf(task)] += task.dur;
  return work;
}

async function longFramesOf(site: Site, seconds: number) {
  const phone = await startGame(site, { level: 1 }, SLOWDOWN);
  const work = workByFrame(await tasksOf(phone, () => playSteadily(phone, seconds)));
  await phone.close();
  const long = work.filter((us) => us > FRAME_US).length;
  const inThousand = (1000 * long) / work.length;
  const slowest = (quantile(work, 0.99) / 1000).toFixed(1);
  return {
    inThousand,
    value: `${inThousand.toFixed(1)} in 1,000 (${long} of ${work.length}; 99th percentile ${slowest} ms)`,
  };
}

/** The target is a share of another build's, so there is none without one. */
export async function benchFrames(site: Site, options: BenchOptions): Promise<Figure[]> {
  const seconds = options.isQuick ? QUICK_SECONDS : SECONDS;
  const game = await longFramesOf(site, seconds);
  const own = {
    what: `Frames with over 16.7 ms of work, at ${SLOWDOWN}× throttle`,
    value: game.value,
  };
  if (!options.against) return [own];

  const otherSite = await startSite({ folder: options.against });
  const other = await longFramesOf(otherSite, seconds);
  await otherSite.stop();
  return [
    {
      ...own,
      target: "≤ half of the other build's",
      isMet: game.inThousand <= other.inThousand / 2,
    },
    { what: 'The same for the other build', value: other.value },
  ];
}
