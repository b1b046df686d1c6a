import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  overrideConfigFile: 'eslint.compat.config.js',
  // Under CI the parser would otherwise read the file from disk, and not the text that it is given.
  overrideConfig: {
    files: ['**/*.ts'],
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});

async function findings(code: string, filePath: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ message }) => message).join('\n');
}

test.each([
  ['[1].toSorted()', 'Array.toSorted'],
  ['(list: readonly number[]) => list.with(0, 1)', 'Array.with'],
  ['document.body.inert = true', 'HTMLElement.inert'],
  ['document.activeElement?.role', 'Element.role'],
  ['const { inert } = document.createElement("div")', 'HTMLElement.inert'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout_static'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['requestIdleCallback(() => {})', 'requestIdleCallback'],
  ['window.requestIdleCallback(() => {})', 'requestIdleCallback'],
  ['(pen: CanvasRenderingContext2D) => pen.roundRect(0, 0, 1, 1)', 'roundRect'],
  ['/(?<!a)b/', 'lookbehind'],
])('%s is too new', { timeout: 120_000 }, async (code, feature) => {
  expect(await findings(code, 'src/main.ts')).toContain(feature);
});

test.each([
  '[1].findLast(Boolean); [1].at(0); structuredClone({})',
  '({ inert: true, toSorted() {} }).inert',
  'document.body.checkVisibility?.()',
])('%s is allowed', { timeout: 120_000 }, async (code) => {
  expect(await findings(code, 'src/main.ts')).toBe('');
});

test.each([
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix'],
  ['a { --ink: red; --ink: color-mix(in srgb, red, blue) }', 'color-mix'],
  ['a { color: red; color: color-mix(in srgb, var(--ink), blue) }', 'color-mix'],
  ['@container (min-width: 1px) { a { top: 0 } }', 'at-rules.container'],
  ['a { container-type: size }', 'container-type'],
  ['a { width: 1cqw }', 'container_query_length_units'],
  ['@media (width > 1px) { a { top: 0 } }', 'range_syntax'],
  ['a { height: 100dvh }', 'units_dynamic'],
  ['a:has(b) { top: 0 }', 'selectors.has'],
  ['a { overflow: clip }', 'overflow.clip'],
  ['a { translate: 1px }', 'properties.translate'],
])('%s is too new', async (code, feature) => {
  expect(await findings(code, 'src/a.css')).toContain(feature);
});

test.each([
  'a { height: 100vh; height: 100dvh }',
  '@supports (height: 1dvh) { a { height: calc(100dvh - var(--bar)) } }',
  '@media (min-width: 1px) { a:focus-visible { inset: 0; user-select: none } }',
])('%s is allowed', async (code) => {
  expect(await findings(code, 'src/a.css')).toBe('');
});
