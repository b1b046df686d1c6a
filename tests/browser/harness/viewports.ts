import type { Tab } from './tab.ts';

export interface Viewport {
  width: number;
  height: number;
  /** The size of text, in per cent. */
  text?: number;
}

export const nameOf = ({ width, height, text = 100 }: Viewport) => `${width}x${height}@${text}`;

/** Reads `320x568@200`, or `390x844`. */
export function viewportOf(name: string): Viewport {
  const [width, height, text] = name.split(/[x@]/).map(Number);
  return { width, height, text };
}

export async function resize({ page }: Tab, { width, height, text = 100 }: Viewport) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async (text) => {
    document.documentElement.style.fontSize = `${text}%`;
    dispatchEvent(new Event('resize'));
    // The new size, then the observers' answers, then the board.
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  }, text);
}
