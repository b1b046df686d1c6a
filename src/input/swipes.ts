import Hammer from 'hammerjs';
import { closestTo, listen } from './listeners.ts';

const EXEMPT = 'input[type="range"], [data-no-swipe]';
const LEAST_PX = 40;
const LEAST_SPEED = 0.2;
/** A shorter movement may yet become a scroll. */
const SIDEWAYS_PX = 6;

/** Turns the pages of a pivot. A swipe to the left is step 1, the next page. */
export function attachSwipes(element: HTMLElement, onSwipe: (step: -1 | 1) => void): () => void {
  const { touchAction } = element.style;
  // Its own styles would stop text from being selected.
  const hammer = new Hammer.Manager(element, { cssProps: {} as CssProps });
  const direction = Hammer.DIRECTION_HORIZONTAL;
  hammer.add(new Hammer.Swipe({ direction, threshold: LEAST_PX, velocity: LEAST_SPEED }));
  // hammerjs would allow scrolling alone, and menus must zoom too.
  element.style.touchAction = 'pan-y pinch-zoom';

  let isExempt = false;
  let isSwiping = false;
  hammer.on('hammer.input', ({ isFirst, isFinal, srcEvent, pointers, deltaX, deltaY }) => {
    if (isFirst) isExempt = closestTo(srcEvent, EXEMPT) !== null;
    const isSideways = Math.abs(deltaX) > Math.max(SIDEWAYS_PX, Math.abs(deltaY));
    isSwiping = isSideways && !isExempt && !isFinal && pointers.length === 1;
  });
  hammer.on('swipe', ({ deltaX }) => {
    if (!isExempt) onSwipe(deltaX < 0 ? 1 : -1);
  });

  // Chromium makes an unseen fling of a swipe, and spends the next tap on stopping it.
  const unlisten = listen(element, {
    touchmove(event) {
      if (isSwiping && event.cancelable) event.preventDefault();
    },
  });

  return () => {
    unlisten();
    hammer.destroy();
    element.style.touchAction = touchAction;
  };
}
