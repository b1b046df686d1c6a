import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { TOUCH } from '../browser/harness/retry.ts';
import { createTouch } from '../browser/harness/touch.ts';
import type * as InPage from './in-page.ts';
import { modulePages } from './module-page.ts';
import { INTENTS, thumbStroke } from './thumb-model.ts';
import { isAsMeant } from './thumb-trial.ts';

declare const lib: typeof InPage;
const open = modulePages(import.meta.dirname, 'in-page.ts');
const touchOf = async (page: Page) => createTouch(await page.context().newCDPSession(page));

const button = (name: string) =>
  `<button data-control="${name}" style="width: 60px; height: 60px"><b>${name}</b></button>`;
const [HOLD, LEFT, TURN] = [
  { x: 30, y: 30 },
  { x: 90, y: 30 },
  { x: 150, y: 30 },
];

async function playScreen() {
  const buttons = ['hold', 'left', 'turn'].map(button).join('');
  const page = await open(`<main style="height: 2000px">${buttons}<p>Some text</main>`);
  const detach = await page.evaluateHandle(() => {
    const main = document.querySelector('main')!;
    return [
      lib.attachTouch(main, lib.game, () => lib.OPTIONS),
      lib.attachButtons(main, lib.game, () => ({ repeatDelay: 400, repeatRate: 20 })),
    ];
  });
  const pressed = () => page.evaluate(() => lib.game.pressed.splice(0));
  return { page, touch: await touchOf(page), pressed, detach };
}

test(
  'simulated strokes sent through the browser do what was meant, and never scroll',
  { timeout: 90_000 },
  async () => {
    const { page, touch, pressed } = await playScreen();
    const strokes = Array.from({ length: 500 }, (_, seed) => thumbStroke(seed, { cellPx: 22 }));
    for (const name of INTENTS) {
      // The browser takes a frame or two over each sample, so long strokes are passed over.
      const { meant, samples } = strokes.find(
        ({ intent, samples }) => intent === name && samples.length < 35,
      )!;
      await touch.play(samples.map(({ phase, x, y, time }) => ({ type: phase, x, y, at: time })));
      expect(isAsMeant(await pressed(), meant), name).toBe(true);
    }
    await touch.flick({ x: 200, y: 700 }, { y: -300 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  },
);

test('a second finger turns while the first drags on', async () => {
  const { touch, pressed } = await playScreen();
  await touch.play([
    { type: 'down', x: 100, y: 400, at: 0 },
    { type: 'move', x: 144, y: 400, at: 50 },
    { type: 'down', x: 300, y: 600, at: 60, finger: 1 },
    { type: 'up', x: 300, y: 600, at: 100, finger: 1 },
    { type: 'move', x: 166, y: 400, at: 150 },
    { type: 'up', x: 166, y: 400, at: 200 },
  ]);
  expect(await pressed()).toEqual(['right', 'right', 'turn', 'right']);
});

test('a mouse plays too, until the screen is detached', async () => {
  const { page, pressed, detach } = await playScreen();
  await page.mouse.click(200, 400);
  await page.mouse.click(200, 400, { button: 'right' });
  await page.mouse.click(HOLD.x, HOLD.y);
  await detach.evaluate((all) => all.forEach((each) => each()));
  await page.mouse.click(200, 400);
  await page.mouse.click(HOLD.x, HOLD.y);
  expect(await pressed()).toEqual(['turn', 'hold']);
});

test('tapping the hold box holds once, and neither turns nor magnifies', async () => {
  const { page, touch, pressed } = await playScreen();
  await page.evaluate(() =>
    addEventListener('touchstart', (event) => lib.heard.push(event.defaultPrevented)),
  );
  await touch.tap(HOLD);
  await page.waitForFunction(() => lib.heard.length > 0);
  expect([await pressed(), await page.evaluate(() => lib.heard)]).toEqual([['hold'], [true]]);
});

test('a button works by a click with no pointer', async () => {
  const { page, pressed } = await playScreen();
  await page.getByText('turn').locator('..').press('Enter');
  expect(await pressed()).toEqual(['turn']);
});

test('a held button repeats and looks pressed while another finger turns', async () => {
  const { page, touch, pressed } = await playScreen();
  await touch.play([
    { type: 'down', ...LEFT, at: 0 },
    { type: 'down', ...TURN, at: 10, finger: 1 },
    { type: 'up', ...TURN, at: 40, finger: 1 },
  ]);
  await page.waitForFunction(() => lib.game.count('left') > 2);
  expect(await page.locator('[data-pressed]').allTextContents()).toEqual(['left']);
  await touch.play([{ type: 'cancel', ...LEFT, at: 0 }]);
  await page.locator('[data-pressed]').waitFor({ state: 'detached' });
  expect((await pressed()).filter((action) => action !== 'left')).toEqual(['turn']);
  await page.waitForTimeout(100);
  expect(await pressed()).toEqual([]);
});

test('a pivot turns by a sideways swipe, but not from a slider, and still scrolls', async () => {
  const page = await open(`<main style="height: 2000px">
    <input type="range" style="display: block; width: 380px; height: 60px">
    <div data-no-swipe style="height: 100px"></div></main>`);
  await page.evaluate(() => {
    lib.attachSwipes(document.querySelector('main')!, (step) => lib.heard.push(step));
  });
  const touch = await touchOf(page);
  for (const y of [30, 110, 400]) await touch.flick({ x: 330, y }, { x: -280 }, 32);
  await touch.flick({ x: 50, y: 400 }, { x: 280 }, 32);
  await touch.drag({ x: 200, y: 700 }, { y: -200 }, { speed: 1 });
  await page.waitForFunction(() => scrollY > 0);
  expect(await page.evaluate(() => lib.heard)).toEqual([1, -1]);
});

test('a tab can be tapped right after a swipe', TOUCH, async () => {
  const page = await open(`<main style="height: 800px">${button('tab')}</main>`);
  await page.evaluate(() => {
    lib.attachSwipes(document.querySelector('main')!, (step) => lib.heard.push(step));
    addEventListener('click', () => lib.heard.push('click'));
  });
  const touch = await touchOf(page);
  await touch.flick({ x: 330, y: 400 }, { x: -280 }, 80);
  await touch.tap({ x: 30, y: 30 });
  await expect.poll(() => page.evaluate(() => lib.heard), { timeout: 5000 }).toEqual([1, 'click']);
});

test('a pad reaches only what can be seen and used, and stays in an open dialog', async () => {
  const page =
    await open(`<button id="a"></button><button hidden></button><button disabled></button>
    <p inert><button></button></p><a id="b" href="#">b</a><div role="dialog" hidden><button id="c"></button></div>`);
  const visited = await page.evaluate(() => {
    const go = (step: -1 | 1) => (lib.moveFocus(step), document.activeElement!.id);
    const outside = [go(1), go(1), go(1), go(-1)];
    document.querySelector('div')!.hidden = false;
    return [...outside, go(1), go(1)].join('');
  });
  expect(visited).toBe('ababcc');
});

test('a pad steps sliders and lists as far as their ends, and clicks', async () => {
  const page = await open(`<input type="range" max="20" step="10" value="10">
    <select><option>x<option>y</select><button value="z"></button>`);
  const heard = await page.evaluate(() => {
    for (const type of ['input', 'change', 'click']) {
      addEventListener(type, ({ target }) => lib.heard.push(`${type} ${Object(target).value}`));
    }
    for (const step of [1, 1, 1] as const) lib.stepFocused(step);
    lib.moveFocus(1);
    for (const step of [-1, 1, 1] as const) lib.stepFocused(step);
    lib.moveFocus(1);
    lib.clickFocused();
    return lib.heard;
  });
  expect(heard).toEqual(['input 20', 'change 20', 'input y', 'change y', 'click z']);
});
