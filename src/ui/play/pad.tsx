import type { VNode } from 'preact';
import type { Command } from '../../input/commands.ts';
import type { Control } from '../../player/settings.ts';
import { useProfile } from '../contexts.ts';
import { ControlButton } from './control-button.tsx';

/** The on-screen buttons, placed and sized by the settings. */
export function Pad({ hasExtras }: { hasExtras: boolean }): VNode {
  const { hand, buttonSize, buttonInset, buttonLift } = useProfile().settings;
  const turns: Exclude<Control, Command>[] = ['drop', 'turnBack', 'turn'];
  const moves: Exclude<Control, Command>[] = ['left', 'down', 'right'];
  // The turn lies nearest the thumb, and left stays left of right.
  const rows = [hand === 'right' ? turns : [...turns].reverse(), moves];
  if (hasExtras) {
    const add = hand === 'right' ? 'unshift' : 'push';
    rows[0]![add]('hold');
    rows[1]![add]('turnHalf');
  }
  const style = {
    '--size': `${buttonSize}px`,
    '--inset': buttonInset / 100,
    '--lift': buttonLift / 100,
    '--columns': moves.length,
  };
  return (
    <div class={`pad ${hand}`} style={style}>
      <div>
        {rows.flat().map((control) => (
          <ControlButton control={control} />
        ))}
      </div>
    </div>
  );
}
