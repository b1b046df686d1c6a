import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attachButtons } from '../../input/buttons.ts';
import type { GestureOptions } from '../../input/gestures.ts';
import { attachKeyboard } from '../../input/keyboard.ts';
import { attachTouch } from '../../input/touch.ts';
import type { LiveGame } from '../../session/live-game.ts';
import { useShell } from '../shell.ts';

/** On a tiny board, a cell is less than a thumb can count. */
const SHORTEST_DRAG_PX = 14;

interface Wiring {
  /** Null while nothing can be played. */
  seat: LiveGame | null;
  hasGestures: boolean;
  /** Without this, keys are left to the page. */
  onCommand?(command: 'pause' | 'hint'): void;
}

/** Lets gestures, keys and the buttons inside an element play. Give `cellPx` to the board. */
export function useControls({ seat, hasGestures, onCommand }: Wiring): {
  surface: RefObject<HTMLDivElement | null>;
  cellPx: { current: number };
} {
  const { settings } = useShell();
  const surface = useRef<HTMLDivElement>(null);
  const cellPx = useRef(0);

  useLayoutEffect(() => {
    if (!seat) return;
    const element = surface.current!;
    let edges = { middleX: 0, bottomEdge: 0 };
    // Measured ahead, because reading the layout in mid-stroke would make the browser redo it.
    const observer = new ResizeObserver(() => {
      const { left, width, bottom } = element.getBoundingClientRect();
      const inset = parseFloat(getComputedStyle(element).paddingBottom);
      edges = { middleX: left + width / 2, bottomEdge: inset > 0 ? bottom - inset : Infinity };
    });
    observer.observe(element);
    const gestureOptions = (): GestureOptions => ({
      ...edges,
      cellPx: (Math.max(cellPx.current, SHORTEST_DRAG_PX) * settings.dragDistance) / 100,
      flickSpeed: settings.flick ? settings.flickSpeed / 1000 : null,
      swipeUp: settings.swipeUp,
      leftTapTurnsBack: settings.leftTapTurnsBack,
    });
    const stops = [
      () => observer.disconnect(),
      attachButtons(element, seat, () => settings),
      hasGestures && attachTouch(element, seat, gestureOptions),
      onCommand && attachKeyboard(window, seat, () => settings, onCommand),
    ];
    return () => stops.forEach((stop) => stop && stop());
  }, [seat, hasGestures, settings]);

  return { surface, cellPx };
}
