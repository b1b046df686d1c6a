import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attachSwipes } from '../../input/swipes.ts';
import '../styles/forms.css';

interface PivotProps {
  /** Under this name the open page is remembered, for when the player comes back. */
  name: string;
  pages: [title: string, content: ComponentChildren][];
}

const lastOpen = new Map<string, number>();

/** Sibling pages that the player swipes or taps between. */
export function Pivot({ name, pages }: PivotProps): VNode {
  const [open, setOpen] = useState(lastOpen.get(name) ?? 0);
  const pivot = useRef<HTMLDivElement>(null);
  const id = useId();
  const turn = (step: number): void => setOpen((now) => (now + step + pages.length) % pages.length);

  useLayoutEffect(() => attachSwipes(pivot.current!, turn), []);
  useLayoutEffect(() => {
    lastOpen.set(name, open);
    if (document.activeElement?.role === 'tab') document.getElementById(`${id}-${open}`)!.focus();
  }, [open]);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft' || key === 'ArrowRight') turn(key === 'ArrowLeft' ? -1 : 1);
  }

  return (
    <div class="pivot" ref={pivot}>
      <div role="tablist" onKeyDown={onKeyDown}>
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
