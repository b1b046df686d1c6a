import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MENUS } from '../../locales/menus.ts';
import { VIEWER } from '../../locales/replays.ts';
import { useShell, type Feed } from '../shell.ts';
import '../styles/forms.css';
import { Bar } from './bar.tsx';
import { IconButton } from './button.tsx';
import { useFocus } from './page.tsx';
import { Stage } from './stage.tsx';

const RATES = [1, 2, 4, 8, 0.5];

export function RateButton({
  rate,
  onChange,
}: {
  rate: number;
  onChange(rate: number): void;
}): VNode {
  const { say } = useShell();
  const following = RATES[(RATES.indexOf(rate) + 1) % RATES.length]!;
  return (
    <button
      class="icon-button"
      aria-label={say(VIEWER.rate, { n: rate })}
      onClick={() => onChange(following)}
    >
      {rate}×
    </button>
  );
}

interface DeckProps {
  title: string;
  feed: Feed;
  hasHold: boolean;
  /** The page went out of sight, and nothing may run. */
  onHidden(): void;
  children: ComponentChildren;
}

/** A game that is watched, not played, with its controls below or beside it. */
export function Deck({ title, feed, hasHold, onHidden, children }: DeckProps): VNode {
  const { say, back } = useShell();
  useEffect(() => {
    document.addEventListener('visibilitychange', onHidden);
    return () => document.removeEventListener('visibilitychange', onHidden);
  }, []);
  return (
    <main class="table watched" ref={useFocus(title)}>
      <h1 class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <Bar feed={feed} hasHold={hasHold}>
        <IconButton icon="back" label={say(MENUS.back)} onClick={back} />
      </Bar>
      <Stage feed={feed} id="board" />
      <div class="deck">{children}</div>
    </main>
  );
}
