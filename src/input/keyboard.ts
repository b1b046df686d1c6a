import { CONTROLS, type Settings } from '../player/settings.ts';
import type { LiveGame } from '../session/live-game.ts';
import { closestTo, listen } from './listeners.ts';
import { createRepeater, type RepeatOptions } from './repeater.ts';

/** Control or Alt alone is no chord, and may be bound like any key. */
function isChord({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || (ctrlKey && !code.startsWith('Control')) || (altKey && !code.startsWith('Alt'));
}

/** Plays by physical keys, with a repeat of its own in place of the system's. */
export function attachKeyboard(
  target: Window,
  game: LiveGame,
  options: () => RepeatOptions & Pick<Settings, 'keys'>,
  onCommand: (command: 'pause' | 'hint') => void,
): () => void {
  const repeater = createRepeater(game, options);

  const unlisten = listen(target, {
    keydown(event) {
      // macOS reports no key's release while Command is down.
      if (event.metaKey) repeater.releaseAll();
      if (isChord(event) || closestTo(event, 'input, select, textarea')) return;
      const { keys } = options();
      const control = CONTROLS.find((name) => keys[name].includes(event.code));
      if (!control) return;
      event.preventDefault();
      if (event.repeat) return;
      if (control === 'pause' || control === 'hint') onCommand(control);
      else repeater.hold(event.code, control, event.timeStamp);
    },
    keyup: (event) => repeater.release(event.code),
    blur: repeater.releaseAll,
  });

  return () => {
    unlisten();
    repeater.releaseAll();
  };
}
