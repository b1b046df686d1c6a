import type { VNode } from 'preact';
import type { Control } from '../../formats/settings.ts';
import { CONTROL_NAMES } from '../../locales/play.ts';
import { useShell } from '../shell.ts';
import { IconButton } from './button.tsx';

/** `useControls` gives it its effect. */
export function ControlButton({ control }: { control: Control }): VNode {
  const { say } = useShell();
  return <IconButton icon={control} label={say(CONTROL_NAMES[control])} data-control={control} />;
}
