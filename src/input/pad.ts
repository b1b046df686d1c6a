/** The buttons of the standard mapping, in its order. */
const BUTTONS = [
  ...['a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'],
  ...['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'],
] as const;

export type PadInput = (typeof BUTTONS)[number] | `stick${'Up' | 'Down' | 'Left' | 'Right'}`;

/** The gap between the two keeps a wobbling trigger or stick from pressing twice. */
const PRESS_AT = 0.6;
const RELEASE_AT = 0.3;

/** What is held on any of the pads, given what was held before. */
export function readPads(pads: readonly Gamepad[], before: ReadonlySet<PadInput>): Set<PadInput> {
  const held = new Set<PadInput>();

  function read(input: PadInput, value: number, mayPress = true): void {
    if (before.has(input) ? value > RELEASE_AT : mayPress && value >= PRESS_AT) held.add(input);
  }

  for (const { buttons, axes } of pads) {
    BUTTONS.forEach((name, index) => read(name, buttons[index]?.value ?? 0));
    const [x = 0, y = 0] = axes;
    const isSideways = Math.abs(x) >= Math.abs(y);
    read('stickLeft', -x, isSideways);
    read('stickRight', x, isSideways);
    read('stickUp', -y, !isSideways);
    read('stickDown', y, !isSideways);
  }
  return held;
}
