import { CONTROLS, type Control } from '../player/settings.ts';
import type { PadInput } from './pad.ts';

/** The controls that the player has rebound. */
export type PadBindings = Partial<Record<Control, PadInput[]>>;

/**
 * The stick never drops: it is too easily pushed up on the way across. Nor does a numbered button,
 * which might be anywhere on its pad.
 */
const DEFAULTS: Record<Control, PadInput[]> = {
  left: ['left', 'stickLeft'],
  right: ['right', 'stickRight'],
  down: ['down', 'stickDown'],
  drop: ['up', 'rightTrigger'],
  turn: ['a', 'button0'],
  turnBack: ['b', 'button1'],
  turnHalf: ['x', 'button2'],
  hold: ['leftBumper', 'rightBumper', 'leftTrigger', 'button4', 'button5'],
  undo: ['select'],
  hint: ['y'],
  pause: ['start', 'button9'],
  restart: [],
};

/** The inputs that stand for a control. One that the player has bound loses its usual meaning. */
export function padInputsOf(control: Control, bindings: PadBindings = {}): PadInput[] {
  const taken = Object.values(bindings).flat();
  return bindings[control] ?? DEFAULTS[control].filter((input) => !taken.includes(input));
}

export function padControlOf(input: PadInput, bindings?: PadBindings): Control | undefined {
  return CONTROLS.find((control) => padInputsOf(control, bindings).includes(input));
}

/** Makes `input` the one input of `control`, and of no other. */
export function bindPadInput(
  bindings: PadBindings,
  control: Control,
  input: PadInput,
): PadBindings {
  const others = Object.entries(bindings).map(([name, inputs]) => [
    name,
    inputs.filter((other) => other !== input),
  ]);
  return { ...Object.fromEntries(others), [control]: [input] };
}
