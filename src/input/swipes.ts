import Hammer from 'hammerjs';
import { closestTo } from './listeners.ts';

const EXEMPT = 'input[type="range"], [data-no-swipe]';
const LEAST_PX = 40;
const LEAST_SPEED = 0.2;

/** Turns the pages of a pivot. A swipe to the left is step 1, the next page. */
export function attachSwipes(element: HTMLElement, onSwipe: (step: -1 | 1) => void): () => void {
  const { touchAction } = element.style;
  const hammer = new Hammer.Manager(element);
  const direction = Hammer.DIRECTION_HORIZONTAL;
  hammer.add(new Hammer.Swipe({ direction, threshold: LEAST_PX, velocity: LEAST_SPEED }));
  // hammerjs would allow scrolling alone, and menus must zoom too.
  element.style.touchAction = 'pan-y pinch-zoom';

  let isExempt = false;
  hammer.on('hammer.input', ({ isFirst, srcEvent }) => {
    if (isFirst) isExempt = closestTo(srcEvent, EXEMPT) !== null;
  });
  hammer.on('swipe', ({ deltaX }) => {
    if (!isExempt) onSwipe(deltaX < 0 ? 1 : -1);
  });

  return () => {
    hammer.destroy();
    element.style.touchAction = touchAction;
  };
}
