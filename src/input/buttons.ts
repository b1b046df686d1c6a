import { ACTIONS, type Action } from '../engine/index.ts';
import type { LiveGame } from '../session/live-game.ts';
import { closestTo, listen } from './listeners.ts';
import { createRepeater, type RepeatOptions } from './repeater.ts';

/** A click this soon after a lift is that pointer's own. Screen readers vary in all else. */
const ECHO_MS = 400;

function controlOf(event: Event): { button: Element; action: Action } | null {
  const button = closestTo(event, '[data-control]:not(:disabled)');
  const action = ACTIONS.find((name) => name === button?.getAttribute('data-control'));
  return button && action ? { button, action } : null;
}

/** Plays by the elements in `container` whose `data-control` names an action. */
export function attachButtons(
  container: HTMLElement,
  game: LiveGame,
  options: () => RepeatOptions,
): () => void {
  const repeater = createRepeater(game, options);
  const pressed = new Map<number, Element>();
  let liftedAt = -Infinity;

  function release(pointer: number): void {
    const button = pressed.get(pointer);
    pressed.delete(pointer);
    repeater.release(pointer);
    button?.toggleAttribute('data-pressed', [...pressed.values()].includes(button));
  }

  function releaseAll(): void {
    for (const pointer of pressed.keys()) release(pointer);
  }

  const unlistenContainer = listen(container, {
    pointerdown(event) {
      const control = controlOf(event);
      if (!control || event.button !== 0) return;
      pressed.set(event.pointerId, control.button);
      control.button.toggleAttribute('data-pressed', true);
      repeater.hold(event.pointerId, control.action, event.timeStamp);
    },
    click(event) {
      const control = controlOf(event);
      if (control && event.timeStamp - liftedAt > ECHO_MS) {
        game.press(control.action, event.timeStamp);
      }
    },
    // This stops the magnifier that iOS shows for a tap and then a hold.
    touchstart(event) {
      if (event.cancelable && controlOf(event)) event.preventDefault();
    },
    contextmenu(event) {
      if (controlOf(event)) event.preventDefault();
    },
  });

  // A finger may lift anywhere, and its button may be gone by then.
  const unlistenWindow = listen(window, {
    pointerup(event) {
      liftedAt = event.timeStamp;
      release(event.pointerId);
    },
    pointercancel: (event) => release(event.pointerId),
    blur: releaseAll,
  });

  return () => {
    unlistenContainer();
    unlistenWindow();
    releaseAll();
  };
}
