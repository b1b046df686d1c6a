import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveFile, shareFile } from '../device/files.ts';
import { copy, share } from '../device/sharing.ts';
import { playReplay, type Replay } from '../engine/index.ts';
import { makeDealLink, makeReplayLink } from '../formats/link.ts';
import { streakOf } from '../formats/progress.ts';
import { makeReplayFile } from '../formats/replay.ts';
import type { GameInfo } from '../formats/saved-game.ts';
import { MENUS } from '../locales/menus.ts';
import { PLAY } from '../locales/play.ts';
import { SHARING } from '../locales/replays.ts';
import { clockTime, marksOf, titleOf, today } from './figures.ts';
import { Button } from './parts/button.tsx';
import { Outcome, siteAddress, type Handover } from './parts/outcome.tsx';
import { Page } from './parts/page.tsx';
import { useShell } from './shell.ts';

interface SharingProps {
  replay: Replay;
  info: Pick<GameInfo, 'purpose' | 'assisted' | 'oneTouch'>;
}

export function Sharing({ replay, info }: SharingProps): VNode {
  const { say, progress } = useShell();
  const [handover, setHandover] = useState<Handover | null>(null);
  const result = useMemo(() => playReplay(replay).snapshot(), [replay]);
  const link = useMemo(() => makeReplayLink(siteAddress(), replay), [replay]);
  const { seed, version } = replay.options;
  const date = String(seed).replace(/(....)(..)(..)/, '$1-$2-$3');
  const isDaily = result.mode === 'daily' && info.purpose === 'standard';
  const streak = isDaily && date === today() ? streakOf(progress, date) : 0;
  const fileName = `spinfall-${result.mode}-${result.score}.json`;
  const text = [
    `Spinfall ${titleOf(say, result)}${isDaily ? ` ${date}` : ''}`,
    say(MENUS.points, { n: result.score }),
    say(MENUS.lineCount, { n: result.lines }),
    clockTime(result.time),
    ...marksOf(say, info),
    ...(streak > 1 ? [say(SHARING.streak, { n: streak })] : []),
  ].join(' · ');

  async function send(url: string | null): Promise<void> {
    const end = await (url ? share({ text, url }) : shareFile(fileName, makeReplayFile(replay)));
    setHandover({ end, text: `${text} ${url}` });
  }

  async function copyLink(url: string): Promise<void> {
    setHandover({ end: (await copy(url)) ? 'copied' : 'failed', text: url });
  }

  function save(): void {
    saveFile(fileName, makeReplayFile(replay));
    setHandover({ end: 'saved' });
  }

  const dailyLink = (): string => makeDealLink(siteAddress(), { mode: 'daily', seed, version });
  return (
    <Page title={say(PLAY.share)}>
      <p>{text}</p>
      {!link && <p class="quiet">{say(SHARING.tooLong)}</p>}
      <Outcome handover={handover} />
      <div class="buttons">
        {link && <Button onClick={() => copyLink(link)}>{say(SHARING.copy)}</Button>}
        <Button onClick={save}>{say(SHARING.file)}</Button>
        {isDaily && <Button onClick={() => send(link)}>{say(SHARING.link)}</Button>}
      </div>
      <Button primary onClick={() => send(isDaily ? dailyLink() : link)}>
        {say(isDaily ? SHARING.result : SHARING.link)}
      </Button>
    </Page>
  );
}
