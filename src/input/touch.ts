import Hammer from 'hammerjs';
import type { LiveGame } from '../session/live-game.ts';
import { createGestures, type GestureOptions, type Sample } from './gestures.ts';
import { closestTo, listen } from './listeners.ts';

const CONTROLS = 'button, [data-control]';

function phaseOf({ eventType, srcEvent }: HammerInput): Sample['phase'] {
  if (eventType === Hammer.INPUT_START) return 'down';
  if (eventType === Hammer.INPUT_MOVE) return 'move';
  // hammerjs also ends a mouse stroke whose release it missed, which is no lift.
  return srcEvent.type === 'pointerup' ? 'up' : 'cancel';
}

function sampleOf(event: PointerEvent, phase: Sample['phase'], pointer: number): Sample {
  const size = Math.max(event.width, event.height);
  return { phase, pointer, size, x: event.clientX, y: event.clientY, time: event.timeStamp };
}

/** Plays by gestures anywhere on `element` but its controls. */
export function attachTouch(
  element: HTMLElement,
  game: LiveGame,
  options: () => GestureOptions,
): () => void {
  const gestures = createGestures(game, options);
  const { touchAction } = element.style;
  const hammer = new Hammer.Manager(element, { touchAction: 'none' });

  hammer.on('hammer.input', (input) => {
    const event = input.srcEvent as PointerEvent;
    const phase = phaseOf(input);
    if (phase === 'down' && closestTo(event, CONTROLS)) return;
    // A busy page hears only the last of several moves, and the corner may be among the others.
    const merged = phase === 'move' ? event.getCoalescedEvents?.() : null;
    for (const each of merged?.length ? merged : [event]) {
      gestures.feed(sampleOf(each, phase, event.pointerId));
    }
  });

  const unlisten = listen(element, {
    contextmenu: (event) => event.preventDefault(),
    // This stops the magnifier on iOS, and the click that a tap would send to the next screen.
    touchstart(event) {
      if (event.cancelable && !closestTo(event, CONTROLS)) event.preventDefault();
    },
  });

  return () => {
    unlisten();
    hammer.destroy();
    element.style.touchAction = touchAction;
  };
}
