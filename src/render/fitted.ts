import type { View } from './renderer.ts';

export type Room = Pick<DOMRectReadOnly, 'width' | 'height'>;

/** The largest cell, in whole device pixels, with which a grid fits a room. */
export function cellSizeFor({ width, height }: Room, columns: number, rows: number): number {
  // The browser's own rounding must not cost a grid that fits exactly a pixel of each cell.
  const exact = Math.min(width / columns, height / rows) * devicePixelRatio;
  return Math.max(1, Math.floor(exact + 0.002));
}

/** Calls back whenever the pixel ratio changes, until the returned function is called. */
export function watchRatio(onChange: () => void): () => void {
  let query: MediaQueryList;
  function watch(): void {
    query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.onchange = () => {
      query.onchange = null;
      watch();
      onChange();
    };
  }
  watch();
  return () => (query.onchange = null);
}

/**
 * A view that is built for its host's room, and again when that, the pixel ratio or the `shapeOf`
 * its content changes. `build` fills the empty host, and returns how to draw in it.
 */
export function fitted<Content>(
  host: HTMLElement,
  shapeOf: (content: Content) => unknown,
  build: (room: Room, content: Content) => (content: Content) => void,
): View<Content> {
  let room: Room | undefined;
  let latest: Content | undefined;
  let built: { shape: unknown; draw(content: Content): void } | undefined;

  function draw(content: Content): void {
    latest = content;
    if (!room) return;
    const shape = shapeOf(content);
    if (!built || built.shape !== shape) {
      host.replaceChildren();
      built = { shape, draw: build(room, content) };
    }
    built.draw(content);
  }

  function rebuild(): void {
    built = undefined;
    if (latest) draw(latest);
  }

  const observer = new ResizeObserver(([entry]) => {
    room = entry!.contentRect;
    rebuild();
  });
  observer.observe(host);
  const stopWatching = watchRatio(rebuild);
  return {
    draw,
    dispose() {
      stopWatching();
      observer.disconnect();
      host.replaceChildren();
    },
  };
}
