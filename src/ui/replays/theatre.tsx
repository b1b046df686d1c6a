import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Watched } from '../../session/replay-player.ts';
import { IconButton } from '../components/button.tsx';
import { useFocus } from '../components/page.tsx';
import { useNavigation, useWords } from '../contexts.ts';
import { useAtom, useRemembered } from '../hooks.ts';
import { Bar } from '../play/bar.tsx';
import { Stage } from '../play/stage.tsx';

const RATES = [1, 2, 4, 8, 0.5];

export function RunButton({ watched }: { watched: Watched }): VNode {
  const t = useWords();
  const { isOn } = useAtom(watched.motion);
  return (
    <IconButton
      icon={isOn ? 'pause' : 'play'}
      label={isOn ? t.controls.pause : t.viewer.run}
      onClick={isOn ? watched.stop : watched.run}
    />
  );
}

export function RateButton({ watched }: { watched: Watched }): VNode {
  const t = useWords();
  const { rate } = useAtom(watched.motion);
  const following = RATES[(RATES.indexOf(rate) + 1) % RATES.length]!;
  return (
    <button
      class="icon-button"
      aria-label={t.viewer.rate(rate)}
      onClick={() => watched.setRate(following)}
    >
      {t.format.number(rate)}×
    </button>
  );
}

interface TheatreProps {
  title: string;
  watched: Watched;
  hasHold: boolean;
  children: ComponentChildren;
}

/** A game that is watched, not played, with its controls below or beside it. */
export function Theatre({ title, watched, hasHold, children }: TheatreProps): VNode {
  const t = useWords();
  const { back } = useNavigation();
  const [started, setStarted] = useRemembered<Watched | null>('started', () => null);
  useLayoutEffect(() => {
    if (started !== watched) watched.run();
    setStarted(watched);
    document.addEventListener('visibilitychange', watched.stop);
    return () => {
      document.removeEventListener('visibilitychange', watched.stop);
      watched.stop();
    };
  }, [watched]);
  return (
    <main class="table watched" ref={useFocus(title)}>
      <h1 class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <Bar feed={watched} hasHold={hasHold}>
        <IconButton icon="back" label={t.menus.back} onClick={back} />
      </Bar>
      <Stage feed={watched} id="board" />
      <div class="theatre">{children}</div>
    </main>
  );
}
