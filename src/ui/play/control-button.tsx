import type { VNode } from 'preact';
import type { Command } from '../../input/commands.ts';
import type { Control } from '../../player/settings.ts';
import { IconButton } from '../components/button.tsx';
import { useWords } from '../contexts.ts';

/** `useControls` gives it its effect. */
export function ControlButton({ control }: { control: Exclude<Control, Command> }): VNode {
  const t = useWords();
  return <IconButton icon={control} label={t.controls[control]} data-control={control} />;
}
