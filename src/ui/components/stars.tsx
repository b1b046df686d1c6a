import type { VNode } from 'preact';
import { useWords } from '../contexts.ts';

export function Stars({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="stars" role="img" aria-label={t.ending.stars(count)}>
      {'★'.repeat(count) + '☆'.repeat(3 - count)}
    </span>
  );
}
