import type { LiveGame } from '../session/live-game.ts';
import { createGestures, type GestureOptions, type Sample } from './gestures.ts';
import { closestTo, listen } from './listeners.ts';

const CONTROLS = 'button, [data-control]';

function sampleOf(
  event: PointerEvent,
  phase: Sample['phase'],
  pointer: number,
  sign: number,
): Sample {
  const size = Math.max(event.width, event.height);
  return {
    phase,
    pointer,
    size,
    x: sign * event.clientX,
    y: sign * event.clientY,
    time: event.timeStamp,
  };
}

/** Plays by gestures anywhere on `element` but its controls. */
export function attachTouch(
  element: HTMLElement,
  game: LiveGame,
  options: () => GestureOptions,
): () => void {
  const gestures = createGestures(game, options);
  const { touchAction } = element.style;
  element.style.touchAction = 'none';
  const feed = (event: PointerEvent, phase: Sample['phase'], pointer = event.pointerId): void =>
    gestures.feed(sampleOf(event, phase, pointer, options().isOpposite ? -1 : 1));

  // A stroke may leave the element, and end anywhere.
  const unlistenWindow = listen(window, {
    pointermove(event) {
      // A mouse whose release was missed has not lifted here.
      if (event.pointerType === 'mouse' && event.buttons === 0) return feed(event, 'cancel');
      // A busy page hears only the last of several moves, and the corner may be among the others.
      const merged = event.getCoalescedEvents?.();
      for (const each of merged?.length ? merged : [event]) feed(each, 'move', event.pointerId);
    },
    pointerup: (event) => feed(event, 'up'),
    pointercancel: (event) => feed(event, 'cancel'),
  });

  const unlisten = listen(element, {
    pointerdown(event) {
      if (event.button === 0 && !closestTo(event, CONTROLS)) feed(event, 'down');
    },
    contextmenu: (event) => event.preventDefault(),
    // This stops the magnifier on iOS, and the click that a tap would send to the next screen.
    touchstart(event) {
      if (event.cancelable && !closestTo(event, CONTROLS)) event.preventDefault();
    },
  });

  return () => {
    unlisten();
    unlistenWindow();
    element.style.touchAction = touchAction;
  };
}
