import type { Control } from '../player/settings.ts';

const COMMANDS = ['hint', 'pause', 'restart'] as const;

/** A control that the app answers, where the others are the engine's actions. */
export type Command = (typeof COMMANDS)[number];

export const isCommand = (control: Control): control is Command =>
  COMMANDS.includes(control as Command);
