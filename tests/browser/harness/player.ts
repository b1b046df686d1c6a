import { choose } from '../../../src/bot/index.ts';
import type { Action } from '../../../src/engine/index.ts';
import type { Tab } from './tab.ts';

/** A button by its whole name. */
export const button = ({ page }: Tab, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const heading = ({ page }: Tab, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });

/** Taps the buttons with these names, one after another. */
export async function tap(tab: Tab, ...names: (string | RegExp)[]) {
  for (const name of names) await button(tab, name).tap();
}

/** Resolves once the countdown is over and the piece answers. */
export const untilRunning = ({ page }: Tab) =>
  page.locator('.play:not(:has(.countdown, .panel)) #board').waitFor();

/** Taps through to a game, and waits for it to run. */
export async function enter(tab: Tab, ...names: (string | RegExp)[]) {
  await tap(tab, ...names);
  await untilRunning(tab);
}

/** Where the board is, and the side of its cells, in CSS pixels. */
export async function boardOf(tab: Tab) {
  const box = (await tab.page.locator('#board').boundingBox())!;
  const columns = (await tab.snapshot())!.board[0]!.length;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return { ...box, middle, cell: box.width / columns };
}

const KEYS: Partial<Record<Action, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  down: 'ArrowDown',
  turn: 'ArrowUp',
  turnBack: 'KeyZ',
  turnHalf: 'KeyA',
  hold: 'KeyC',
  drop: 'Space',
};

export async function pressKeys({ page }: Tab, ...actions: Action[]) {
  for (const action of actions) await page.keyboard.press(KEYS[action]!);
}

/** Does the first of the actions with one finger, and as many more as fit in the same stroke. */
async function strokeFor(tab: Tab, actions: Action[]) {
  const { middle, cell } = await boardOf(tab);
  const [first] = actions;
  const reach = (actions.findIndex((action) => action !== first) + 0.1) * cell;
  if (first === 'drop') return tab.touch.flick(middle);
  if (first === 'down') return tab.touch.drag(middle, { y: reach });
  if (first === 'left' || first === 'right') {
    return tab.touch.drag(middle, { x: first === 'left' ? -reach : reach }, { speed: 1, rest: 0 });
  }
  const taps = { turnBack: 3, turnHalf: 2 }[first as string] ?? 1;
  for (let done = 0; done < taps; done++) await tab.touch.tap(middle, 20);
}

/** Plays as the bot would, looking again after each move, until the game stops or has `pieces`. */
export async function playWell(tab: Tab, { by = 'keys', pieces = Infinity } = {}) {
  for (;;) {
    const snapshot = (await tab.snapshot())!;
    if (snapshot.status !== 'playing' || snapshot.pieces >= pieces) return snapshot;
    const { actions } = choose({ ...snapshot, canHold: false });
    await (by === 'touch' ? strokeFor(tab, actions) : pressKeys(tab, ...actions));
  }
}

/** Drops every piece where it appears, until the game is over. */
export async function lose(tab: Tab) {
  while ((await tab.snapshot())!.status === 'playing') await pressKeys(tab, 'drop');
}
