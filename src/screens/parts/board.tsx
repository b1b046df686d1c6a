import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Snapshot } from '../../engine/index.ts';
import { MENUS } from '../../locales/menus.ts';
import { PLAY } from '../../locales/play.ts';
import { createAnimator, isInDanger } from '../../render/animator.ts';
import { createPainter, type Outline, type Scene } from '../../render/board.ts';
import { cellSizeFor, prepare } from '../../render/canvas.ts';
import { useShell, type Feed } from '../shell.ts';

/** An element's size in CSS pixels, kept up to date. */
export function useRoom(): [RefObject<HTMLDivElement | null>, width: number, height: number] {
  const element = useRef<HTMLDivElement>(null);
  const [[width, height], setRoom] = useState([0, 0]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setRoom([entry!.contentRect.width, entry!.contentRect.height]),
    );
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return [element, width!, height!];
}

/** Re-renders when the part of the game that `pick` takes has changed, and at no other time. */
export function useFeed<Part>(feed: Feed, pick: (snapshot: Snapshot) => Part): Part {
  const [, setKey] = useState('');
  useLayoutEffect(() => feed.onFrame((snapshot) => setKey(JSON.stringify(pick(snapshot)))), [feed]);
  return pick(feed.snapshot());
}

/** A board that does not move, as large as its place allows. */
export function Still({ scene, outlines }: { scene: Scene; outlines?: Outline[] }): VNode {
  const { look } = useShell();
  const [field, width, height] = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [columns, rows] = [scene.board[0]!.length, scene.board.length];
    const size = cellSizeFor(width, height, columns, rows);
    createPainter(prepare(canvas.current!, columns, rows, size, look), 0, rows)(scene, outlines);
  }, [scene, outlines, width, height, look]);
  return (
    <div class="field" ref={field} aria-hidden="true">
      <canvas class="frame" ref={canvas} />
    </div>
  );
}

export function RivalBoard({ feed }: { feed: Feed }): VNode {
  const { say } = useShell();
  const scene = useFeed(feed, ({ rival }) => ({ board: rival!.board, piece: rival!.piece }));
  return (
    <div class="rival" role="img" aria-label={say(PLAY.rival)}>
      <Still scene={scene} />
    </div>
  );
}

export interface BoardProps {
  feed: Feed;
  id?: string;
  outlines?: Outline[];
  /** For when the shadow would pass for one of the outlines. */
  hidesShadow?: boolean;
  /** Is kept at the side of a cell, in CSS pixels. */
  cellPx?: { current: number };
}

/** A live board, as large as its place allows. Preact sizes it; frames never come through here. */
export function Board({ feed, id, outlines, hidesShadow, cellPx }: BoardProps): VNode {
  const { look, say } = useShell();
  const [field, width, height] = useRoom();
  const frame = useRef<HTMLDivElement>(null);
  const latestOutlines = useRef(outlines);
  const redraw = useRef(() => {});
  latestOutlines.current = outlines;

  useLayoutEffect(() => {
    const [peek, canvas, layer] = frame.current!.children as unknown as HTMLCanvasElement[];
    const { board, hidden } = feed.snapshot();
    const [columns, rows] = [board[0]!.length, board.length];
    // A modern piece appears half hidden, so one row above the board is shown too.
    const peekRows = Math.min(hidden.length, 1);
    const size = cellSizeFor(width, height, columns, rows + peekRows);
    const paintPeek = createPainter(prepare(peek!, columns, peekRows, size, look), -1, peekRows);
    const paint = createPainter(prepare(canvas!, columns, rows, size, look), 0, rows);
    const animator = createAnimator(layer!, size / devicePixelRatio, look);
    if (cellPx) cellPx.current = size / devicePixelRatio;

    function draw(snapshot: Snapshot): void {
      if (peekRows > 0) paintPeek(snapshot);
      paint(hidesShadow ? { ...snapshot, shadow: false } : snapshot, latestOutlines.current);
      animator.followBeat(snapshot, feed.isRunning);
      layer!.classList.toggle('danger', isInDanger(snapshot));
    }
    redraw.current = () => draw(feed.snapshot());
    redraw.current();
    const stops = [feed.onFrame(draw), feed.on(animator.show)];
    return () => stops.forEach((stop) => stop());
  }, [feed, width, height, look]);
  useLayoutEffect(() => redraw.current(), [outlines]);

  return (
    <div class="field" ref={field}>
      <div class="frame" ref={frame}>
        <canvas class="peek" aria-hidden="true" />
        <canvas id={id} role="img" aria-label={say(MENUS.board)} />
        <div class="effects" />
      </div>
    </div>
  );
}
