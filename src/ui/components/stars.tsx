import type { VNode } from 'preact';
import { useWords } from '../contexts.ts';

export function Star({ isWon = true }: { isWon?: boolean }): VNode {
  return (
    <svg class={isWon ? 'star won' : 'star'} viewBox="0 0 24 23" aria-hidden="true">
      <path d="m12 0 3.3 8.2 8.7.6-6.7 5.7 2.1 8.5-7.4-4.7L4.6 23l2.1-8.5L0 8.8l8.7-.6z" />
    </svg>
  );
}

export function Stars({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="stars" role="img" aria-label={t.ending.stars(count)}>
      {[1, 2, 3].map((place) => (
        <Star isWon={place <= count} />
      ))}
    </span>
  );
}
