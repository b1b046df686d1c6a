import type { VNode } from 'preact';
import { ENDING } from '../../locales/ending.ts';
import { useShell } from '../shell.ts';

export function Stars({ count }: { count: number }): VNode {
  const { say } = useShell();
  return (
    <span class="stars" role="img" aria-label={say(ENDING.stars, { n: count })}>
      {'★'.repeat(count) + '☆'.repeat(3 - count)}
    </span>
  );
}
