import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveFile, shareFile } from '../device/files.ts';
import { copy, share } from '../device/sharing.ts';
import { playReplay, type Replay } from '../engine/index.ts';
import { makeDealLink } from '../formats/deal-link.ts';
import { makeReplayFile, makeReplayLink } from '../formats/replay.ts';
import { MENUS } from '../locales/menus.ts';
import { PLAY } from '../locales/play.ts';
import { SHARING } from '../locales/replays.ts';
import type { GameInfo } from '../player/game-info.ts';
import { streakOf } from '../player/progress.ts';
import { clockTime, marksOf, titleOf, today } from './figures.ts';
import { Still } from './parts/board.tsx';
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
  const fileName = `spinfall-${result.mode}-${result.score}`;
  const text = [
    `Spinfall ${titleOf(say, result)}${isDaily ? ` ${date}` : ''}`,
    say(MENUS.points, { n: result.score }),
    say(MENUS.lineCount, { n: result.lines }),
    clockTime(result.time),
    ...marksOf(say, info),
    ...(streak > 1 ? [say(SHARING.streak, { n: streak })] : []),
  ].join(' · ');

  async function send(url: string | null): Promise<void> {
    if (url) return setHandover({ end: await share({ text, url }), text: `${text} ${url}` });
    // Chrome's share sheet takes a text file, but not one that is named as JSON.
    const name = `${fileName}.txt`;
    setHandover({ end: await shareFile(name, makeReplayFile(replay)), text: name });
  }

  async function copyLink(url: string): Promise<void> {
    setHandover({ end: (await copy(url)) ? 'copied' : 'failed', text: url });
  }

  function save(): void {
    const name = `${fileName}.json`;
    saveFile(name, makeReplayFile(replay));
    setHandover({ end: 'saved', text: name });
  }

  const dailyLink = (): string => makeDealLink(siteAddress(), { mode: 'daily', seed, version });
  return (
    <Page title={say(PLAY.share)}>
      <p>{text}</p>
      <p class="quiet">{say(link ? SHARING.linkNote : SHARING.tooLong)}</p>
      <div class="last-board">
        <Still scene={result} />
      </div>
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
