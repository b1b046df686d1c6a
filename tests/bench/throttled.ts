import { quantile } from '../../scripts/bot/statistics.ts';
import { openPhone, type Phone } from '../browser/harness/phone.ts';
import { enter } from '../browser/harness/player.ts';
import type { Site } from '../browser/harness/site.ts';
import type { Figure } from './figure.ts';
import { LEVEL_1, playSteadily } from './steady-play.ts';

const SLOWDOWN = 4;
const FRAME_US = 16_700;
const LATENCY_SECONDS = 100;
const FRAME_SECONDS = Number(process.env.SPINFALL_SECONDS ?? 300);

async function throttledGame(site: Site) {
  const phone = await openPhone(site.url + LEVEL_1);
  await phone.offlineReady();
  await phone.cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await enter(phone, 'Play');
  return phone;
}

/** For each touch that moves the piece: whether the next frame painted the board, and how late. */
const WATCH_INPUTS = `{
  window.answers = [];
  let paints = 0;
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (...box) {
    if (this.canvas.id === 'board') paints++;
    fillRect.apply(this, box);
  };
  const place = () => {
    const { piece, pieces } = spinfall.snapshot();
    return JSON.stringify([piece?.cells, pieces]);
  };
  for (const type of ['pointermove', 'pointerup']) {
    let before;
    addEventListener(type, () => (before = place()), true);
    // The game's own listeners are on the window too, and are added again after each pause.
    addEventListener(type, () => addEventListener(type, ({ timeStamp }) => {
      if (place() === before) return;
      const painted = paints;
      requestAnimationFrame(() => answers.push([paints > painted, performance.now() - timeStamp]));
    }, { once: true }), true);
  }
}`;

export async function benchLatency(site: Site): Promise<Figure[]> {
  const phone = await throttledGame(site);
  await phone.page.evaluate(WATCH_INPUTS);
  await playSteadily(phone, LATENCY_SECONDS);
  const answers = await phone.page.evaluate<[boolean, number][]>('answers');
  await phone.close();
  const share = answers.filter(([isDrawn]) => isDrawn).length / answers.length;
  return [
    {
      what: `Inputs drawn in the next frame, at ${SLOWDOWN}× throttle`,
      value: `${(100 * share).toFixed(1)}% of ${answers.length}`,
      target: '≥ 99%',
      isMet: share >= 0.99,
    },
  ];
}

/** The trace events of the page's main thread while `work` runs. */
async function traceOf({ cdp }: Phone, work: () => Promise<unknown>) {
  const events = [];
  cdp.on('Tracing.dataCollected', ({ value }) => events.push(value));
  const includedCategories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await cdp.send('Tracing.start', {
    traceConfig: { includedCategories, traceBufferSizeInKb: 800_000 },
  });
  await work();
  const complete = new Promise((resolve) => cdp.once('Tracing.tracingComplete', resolve));
  await cdp.send('Tracing.end');
  if ((await complete).dataLossOccurred) throw new Error('The trace is not whole.');
  const all = events.flat();
  const main = all.find(({ name }) => name === 'FireAnimationFrame');
  return all
    .filter(({ pid, tid }) => pid === main.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts);
}

/** The main thread's work in each sixtieth of a second. A task counts whole where it starts. */
function workByFrame(tasks: { ts: number; dur: number }[]) {
  const frameOf = ({ ts }) => Math.floor((ts - tasks[0].ts) / FRAME_US);
  const work = Array<number>(frameOf(tasks.at(-1)) + 1).fill(0);
  for (const task of tasks) work[frameOf(task)] += task.dur;
  return work;
}

export async function benchFrames(site: Site): Promise<Figure[]> {
  const phone = await throttledGame(site);
  const events = await traceOf(phone, () => playSteadily(phone, FRAME_SECONDS));
  const { lines, pieces } = (await phone.snapshot())!;
  await phone.close();
  if (process.env.DUMP)
    (await import('node:fs')).writeFileSync(process.env.DUMP, JSON.stringify(events));
  const work = workByFrame(events.filter(({ name, dur }) => name === 'RunTask' && dur));
  const long = work.filter((us) => us > FRAME_US).length;
  return [
    {
      what: `Frames with over 16.7 ms of work, at ${SLOWDOWN}× throttle (${pieces} pieces, ${lines} lines)`,
      value: `${long} of ${work.length}, ${((1000 * long) / work.length).toFixed(2)} in 1,000`,
      target: '< 1 in 1,000',
      isMet: long < work.length / 1000,
    },
    {
      what: 'Work in a frame, 99th percentile and most',
      value: [0.99, 1].map((share) => `${(quantile(work, share) / 1000).toFixed(1)} ms`).join(', '),
    },
  ];
}
