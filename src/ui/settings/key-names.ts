import { useEffect, useState } from 'preact/hooks';
import { keyLabels } from '../../input/keyboard.ts';
import { useProfile } from '../contexts.ts';

const SIGNS = new Map([
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['Escape', 'Esc'],
]);

/** Such as "Left Trigger" for `leftTrigger`. */
export const spelledOut = (code: string): string =>
  code
    .replace(/^Key|^Digit/, '')
    .replace(/(.)([A-Z])/g, '$1 $2')
    .replace(/^./, (first) => first.toUpperCase());

/** Names physical keys as the player's own keyboard marks them, such as "↑, X". */
export function useKeyNames(): (codes: string[]) => string {
  const { keys } = useProfile().settings;
  const [labels, setLabels] = useState<ReadonlyMap<string, string>>();
  useEffect(() => void keyLabels().then(setLabels), [keys]);
  return (codes) =>
    codes.map((code) => SIGNS.get(code) ?? labels?.get(code) ?? spelledOut(code)).join(', ');
}
