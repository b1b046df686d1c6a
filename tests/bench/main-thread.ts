import type { Site } from '../browser/harness/site.ts';
import type { Tab } from '../browser/harness/tab.ts';
import type { Figure } from './figure.ts';
import { openBarePage, playSteadily, repeat, startLevel1 } from './steady-play.ts';

const SECONDS = 20;

/** Milliseconds of the main thread's processor time for each second that `work` takes. */
async function costOf({ cdp }: Tab, work: () => Promise<unknown>) {
  const read = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return [metrics.find(({ name }) => name === 'ThreadTime')!.value, performance.now() / 1000];
  };
  await cdp.send('Performance.enable');
  const before = await read();
  await work();
  const after = await read();
  return (1000 * (after[0] - before[0])) / (after[1] - before[1]);
}

/** The game against a page that redraws the same board on every frame, under the same gestures. */
export async function benchMainThread(site: Site): Promise<Figure[]> {
  const phone = await startLevel1(site);
  let gestures = [];
  const game = await costOf(phone, async () => (gestures = await playSteadily(phone, SECONDS)));
  const scene = encodeURIComponent(JSON.stringify(await phone.snapshot()));
  await phone.close();

  const bare = await openBarePage(site, 'baseline.html', { hash: `#${scene}` });
  const baseline = await costOf(bare, () => repeat(bare, gestures));
  await bare.close();

  return [
    {
      what: 'Main thread on level 1, against the baseline',
      value: `${(game / baseline).toFixed(3)} (${game.toFixed(1)} and ${baseline.toFixed(1)} ms a second)`,
      target: '≤ 1/3',
      isMet: game <= baseline / 3,
    },
  ];
}
