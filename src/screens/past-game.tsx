import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playReplay, type Replay, type Snapshot } from '../engine/index.ts';
import { NAMES } from '../locales/menus.ts';
import { NOTICES } from '../locales/notices.ts';
import { PLAY } from '../locales/play.ts';
import { RECORDS } from '../locales/records.ts';
import type { Result } from '../player/result.ts';
import { listResults, loadReplay, setKept } from '../storage/history.ts';
import { Sharing } from './on-demand.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { ReplayPage } from './replay-page.tsx';
import { useShell, type Shell } from './shell.ts';

/** When a game was played, and whatever sets it apart. */
export function circumstancesOf(
  { say, language }: Shell,
  { at, purpose, category, kept }: Result,
): string {
  return [
    new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
    purpose !== 'standard' && say(purpose === 'shared' ? RECORDS.shared : NAMES[purpose]),
    category !== 'standard' && say(NAMES[category]),
    kept && say(RECORDS.kept),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface Loaded {
  result: Result;
  replay: Replay;
  end: Snapshot;
}

/** A game from the history. */
export function PastGame({ id }: { id: string }): VNode | null {
  const shell = useShell();
  const { say, go, store } = shell;
  const [loaded, setLoaded] = useState<Loaded | 'lost' | null>(null);
  useEffect(() => {
    void Promise.all([listResults(store), loadReplay(store, id)]).then(([results, replay]) => {
      const result = results.find((each) => each.id === id);
      setLoaded(result && replay ? { result, replay, end: playReplay(replay).snapshot() } : 'lost');
    });
  }, [id]);

  if (!loaded) return null;
  if (loaded === 'lost') return <Page title={say(PLAY.replay)}>{say(NOTICES.noReplay)}</Page>;
  const { result, replay, end } = loaded;
  const { purpose, category, kept } = result;
  const info = {
    purpose: purpose === 'shared' ? 'practice' : purpose,
    assisted: category === 'assisted',
    oneTouch: category === 'oneTouch',
  } as const;
  const toggleKept = (): Promise<void> =>
    setKept(store, id, !kept).then(() =>
      setLoaded({ ...loaded, result: { ...result, kept: !kept } }),
    );

  return (
    <ReplayPage replay={replay} result={end} note={circumstancesOf(shell, result)}>
      <Button onClick={toggleKept}>{say(kept ? RECORDS.unkeep : RECORDS.keep)}</Button>
      <Button onClick={() => go(<Sharing replay={replay} info={info} />)}>{say(PLAY.share)}</Button>
    </ReplayPage>
  );
}
