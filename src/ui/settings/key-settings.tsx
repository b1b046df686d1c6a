import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isBindable, learnKeyLabel } from '../../input/keyboard.ts';
import { CONTROLS, DEFAULT_SETTINGS, type Control, type Settings } from '../../player/settings.ts';
import { Button } from '../components/button.tsx';
import { useProfile, useWords } from '../contexts.ts';
import { keyNames } from './key-names.ts';

/** Gives a key to one control. A control that so loses its last key takes the other's old ones. */
function rebound(keys: Settings['keys'], control: Control, code: string): Settings['keys'] {
  const without = (codes: string[]): string[] => codes.filter((other) => other !== code);
  const entries = CONTROLS.map((each) => {
    if (each === control) return [each, [code]];
    return [each, keys[each].join() === code ? without(keys[control]) : without(keys[each])];
  });
  return Object.fromEntries(entries);
}

export function KeySettings(): VNode {
  const t = useWords();
  const { settings, changeSettings } = useProfile();
  const [waiting, setWaiting] = useState<Control | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return;
    function take(event: KeyboardEvent): void {
      if (event.code === 'Tab') return setWaiting(null);
      event.preventDefault();
      if (event.repeat || !isBindable(event.code)) return;
      learnKeyLabel(event);
      // Space would press the focused button as it comes up.
      addEventListener('keyup', (up) => up.preventDefault(), { once: true });
      const isCancelled = event.code === 'Escape' && waiting !== 'pause';
      if (!isCancelled) changeSettings({ keys: rebound(settings.keys, waiting!, event.code) });
      setWaiting(null);
    }
    addEventListener('keydown', take, true);
    return () => removeEventListener('keydown', take, true);
  }, [waiting]);

  return (
    <div>
      {CONTROLS.map((control) => (
        <button class="row" onClick={() => setWaiting(waiting === control ? null : control)}>
          <span>{t.controls[control]}</span>{' '}
          <kbd aria-live="polite">
            {waiting === control
              ? t.settings.pressKey
              : keyNames(settings.keys[control]) || t.settings.noKey}
          </kbd>
        </button>
      ))}
      <Button onClick={() => changeSettings({ keys: DEFAULT_SETTINGS.keys })}>
        {t.settings.resetKeys}
      </Button>
    </div>
  );
}
