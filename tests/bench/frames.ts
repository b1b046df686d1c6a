import { quantile } from '../../scripts/bot/statistics.ts';
import type { Site } from '../browser/harness/site.ts';
import type { Tab } from '../browser/harness/tab.ts';
import type { Figure } from './figure.ts';
import { openBarePage, playSteadily, repeat, SLOWDOWN, startLevel1 } from './steady-play.ts';

const SECONDS = 300;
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

async function longFramesOf(tab: Tab, play: () => Promise<unknown>) {
  const work = workByFrame(await tasksOf(tab, play));
  const long = work.filter((us) => us > FRAME_US).length;
  const inThousand = (1000 * long) / work.length;
  const slowest = (quantile(work, 0.99) / 1000).toFixed(1);
  return {
    inThousand,
    value: `${inThousand.toFixed(1)} in 1,000 (${long} of ${work.length}; 99th percentile ${slowest} ms)`,
  };
}

/** The game, and beside it what the machine and the browser cost a page that does next to nothing. */
export async function benchFrames(site: Site): Promise<Figure[]> {
  const phone = await startLevel1(site, SLOWDOWN);
  let gestures = [];
  const game = await longFramesOf(
    phone,
    async () => (gestures = await playSteadily(phone, SECONDS)),
  );
  await phone.close();

  const bare = await openBarePage(site, 'control.html', { rate: SLOWDOWN });
  const control = await longFramesOf(bare, () => repeat(bare, gestures));
  await bare.close();

  return [
    {
      what: `Frames with over 16.7 ms of work, at ${SLOWDOWN}× throttle`,
      value: game.value,
      target: '< 1 in 1,000',
      isMet: game.inThousand < 1,
    },
    { what: 'The same for a page that paints one square for each touch', value: control.value },
  ];
}
