import type { Site } from '../browser/harness/site.ts';
import type { Figure } from './figure.ts';
import { playSteadily, SLOWDOWN, startLevel1 } from './steady-play.ts';

const SECONDS = 100;

/** For each touch that moves the piece: whether the next frame painted the board. */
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
    addEventListener(type, () => addEventListener(type, () => {
      if (place() === before) return;
      const painted = paints;
      requestAnimationFrame(() => answers.push(paints > painted));
    }, { once: true }), true);
  }
}`;

export async function benchLatency(site: Site): Promise<Figure[]> {
  const phone = await startLevel1(site, SLOWDOWN);
  await phone.page.evaluate(WATCH_INPUTS);
  await playSteadily(phone, SECONDS);
  const answers = await phone.page.evaluate<boolean[]>('answers');
  await phone.close();
  const share = answers.filter(Boolean).length / answers.length;
  return [
    {
      what: `Inputs drawn in the next frame, at ${SLOWDOWN}× throttle`,
      value: `${(100 * share).toFixed(1)}% of ${answers.length}`,
      target: '≥ 99%',
      isMet: share >= 0.99,
    },
  ];
}
