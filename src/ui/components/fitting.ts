import { useLayoutEffect } from 'preact/hooks';

/** Below this size in pixels, a word is broken after all. */
const SMALLEST = 11;

let frame = 0;

/** Writes all, reads all and writes all, so that the page is laid out once for the lot. */
function fitAll(): void {
  const titles = [...document.querySelectorAll<HTMLElement>('.story :is(h1, h2, .tile > span)')];
  for (const { style } of titles) style.cssText = 'overflow-wrap:normal';
  const sizes = titles.map((title) => {
    const share = title.clientWidth / title.scrollWidth;
    return share < 1 && parseFloat(getComputedStyle(title).fontSize) * share - 0.5;
  });
  titles.forEach(({ style }, index) => {
    const size = sizes[index];
    if (size) style.fontSize = `${Math.max(SMALLEST, size)}px`;
    if (size && size < SMALLEST) style.overflowWrap = '';
  });
}

function fitSoon(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(fitAll);
}

/**
 * Shrinks each title and tile until its longest word fits, whenever `key` changes. How wide a word
 * is depends on the language and the phone's font, so no style sheet can know.
 */
export function useFitting(key: unknown): void {
  useLayoutEffect(() => {
    // It is the same listener each time, so it is added once.
    addEventListener('resize', fitSoon);
    fitSoon();
  }, [key]);
}
