import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { attachSwipes } from '../../input/swipes.ts';
import { useRemembered } from '../hooks.ts';
import { useFitting } from './fitting.ts';

interface PivotProps {
  pages: [title: string, content: ComponentChildren][];
  /** The page that it opens on. */
  first?: number;
}

/** Sibling pages that the player swipes or taps between. */
export function Pivot({ pages, first = 0 }: PivotProps): VNode {
  const [open, setOpen] = useRemembered('pivot', () => first);
  const pivot = useRef<HTMLDivElement>(null);
  const id = useId();
  // Long titles are set smaller, so that they stay on one line if they can.
  const letters = pages.map(([title]) => title).join('  ').length;
  const turn = (step: number): void => setOpen((open + step + pages.length) % pages.length);

  useFitting(open);
  useLayoutEffect(() => attachSwipes(pivot.current!, turn), [open]);
  useLayoutEffect(() => {
    if (document.activeElement?.matches('[role=tab]'))
      document.getElementById(`${id}-${open}`)!.focus();
  }, [open]);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft' || key === 'ArrowRight') turn(key === 'ArrowLeft' ? -1 : 1);
  }

  return (
    <div class="pivot" ref={pivot}>
      <div role="tablist" style={{ '--letters': letters }} onKeyDown={onKeyDown}>
        {pages.map(([title], index) => (
          <button
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === open}
            onClick={() => setOpen(index)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="pivot-page" role="tabpanel" aria-labelledby={`${id}-${open}`} key={open}>
        {pages[open]![1]}
      </div>
    </div>
  );
}
