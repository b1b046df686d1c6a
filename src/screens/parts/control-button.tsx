import type { VNode } from 'preact';
import { CONTROL_NAMES } from '../../locales/play.ts';
import type { Control } from '../../player/settings.ts';
import { useShell } from '../shell.ts';
import { IconButton } from './button.tsx';

/** `useControls` gives it its effect. */
export function ControlButton({ control }: { control: Control }): VNode {
  const { say } = useShell();
  return <IconButton icon={control} label={say(CONTROL_NAMES[control])} data-control={control} />;
}
