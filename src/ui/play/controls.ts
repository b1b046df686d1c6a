import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attachButtons } from '../../input/buttons.ts';
import type { GestureOptions } from '../../input/gestures.ts';
import { attachKeyboard } from '../../input/keyboard.ts';
import { attachTouch } from '../../input/touch.ts';
import type { Settings } from '../../player/settings.ts';
import type { BoardView } from '../../render/renderer.ts';
import type { LiveGame } from '../../session/live-game.ts';
import { useProfile } from '../contexts.ts';

/** On a tiny board, a cell is less than a thumb can count. */
const SHORTEST_DRAG_PX = 14;

interface Wiring {
  /** Null while nothing can be played. */
  game: LiveGame | null;
  hasGestures: boolean;
  /** Without this, keys are left to the page. */
  hasKeys?: boolean;
  /** These are for a second player: their keys, and whether they sit at the far end. */
  keys?: Settings['keys'];
  isOpposite?: boolean;
}

/** Lets gestures, keys and the buttons inside an element play. Give `view` to the board. */
export function useControls({ game, hasGestures, hasKeys, keys, isOpposite }: Wiring): {
  surface: RefObject<HTMLDivElement | null>;
  view: RefObject<BoardView | null>;
} {
  const { settings } = useProfile();
  const surface = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>(null);

  useLayoutEffect(() => {
    if (!game) return;
    const element = surface.current!;
    let edges = { middleX: 0, bottomEdge: 0 };
    // Measured ahead, because reading the layout in mid-stroke would make the browser redo it.
    const observer = new ResizeObserver(() => {
      const { left, width, bottom } = element.getBoundingClientRect();
      const inset = parseFloat(getComputedStyle(element).paddingBottom);
      edges = {
        middleX: (left + width / 2) * (isOpposite ? -1 : 1),
        bottomEdge: inset > 0 ? bottom - inset : Infinity,
      };
    });
    observer.observe(element);
    const gestureOptions = (): GestureOptions => ({
      ...edges,
      isOpposite,
      cellPx: (Math.max(view.current!.cellPx, SHORTEST_DRAG_PX) * settings.dragDistance) / 100,
      flickSpeed: settings.flick ? settings.flickSpeed / 1000 : null,
      swipeUp: settings.swipeUp,
      leftTapTurnsBack: settings.leftTapTurnsBack,
    });
    const stops = [
      () => observer.disconnect(),
      attachButtons(element, game, () => settings),
      hasGestures && attachTouch(element, game, gestureOptions),
      hasKeys && attachKeyboard(window, game, () => (keys ? { ...settings, keys } : settings)),
    ];
    return () => stops.forEach((stop) => stop && stop());
  }, [game, hasGestures, settings, isOpposite]);

  return { surface, view };
}
