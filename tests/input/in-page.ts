import { fakeGame } from './fake-game.ts';

export { attachButtons } from '../../src/input/buttons.ts';
export * from '../../src/input/focus.ts';
export { attachSwipes } from '../../src/input/swipes.ts';
export { attachTouch } from '../../src/input/touch.ts';
export { OPTIONS } from './fake-game.ts';

export const game = fakeGame({ room: Infinity, floor: Infinity });
export const heard: unknown[] = [];
