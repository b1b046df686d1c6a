import type { VNode } from 'preact';
import { racedResult } from '../../player/race.ts';
import { verdictAt } from '../../player/verdict.ts';
import { useAllWords } from '../contexts.ts';
import { amountOf, resultInWords } from '../describe.ts';
import type { StoryProps } from '../play/ending-stories.tsx';

export function Verdict({ session: { info, loop }, snapshot }: StoryProps): VNode | null {
  const t = useAllWords();
  const { setup } = loop.game;
  const verdict = verdictAt(info, setup, snapshot);
  if (!verdict) return null;
  const { winner, measure, margin } = verdict;
  return (
    <p class="verdict">
      <mark>
        {margin
          ? t.race[winner === 'player' ? 'wonBy' : 'lostBy'](amountOf(t, measure, margin))
          : margin === 0
            ? t.race.tie
            : t.race[winner]}
      </mark>{' '}
      {t.race.theirs(resultInWords(t, racedResult(info, setup)!))}
    </p>
  );
}
