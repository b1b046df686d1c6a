import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dateOf } from '../../catalog/index.ts';
import { today } from '../../device/clock.ts';
import { saveFile, shareFile } from '../../device/files.ts';
import { copy, share } from '../../device/sharing.ts';
import { playReplay } from '../../engine/index.ts';
import { makeDealLink } from '../../formats/deal-link.ts';
import { makeReplayFile, makeReplayLink } from '../../formats/replay.ts';
import { streakOf } from '../../player/progress.ts';
import { Still } from '../components/board.tsx';
import { Button } from '../components/button.tsx';
import { HandoverStatus, siteAddress, type Handover } from '../components/handover.tsx';
import { Page } from '../components/page.tsx';
import { useProfile, useWords } from '../contexts.ts';
import { marksOf, titleOf } from '../describe.ts';
import type { Screens } from '../routes.ts';

export function Sharing({ replay, info }: Screens['sharing']): VNode {
  const t = useWords();
  const { progress } = useProfile();
  const [handover, setHandover] = useState<Handover | null>(null);
  const result = useMemo(() => playReplay(replay).snapshot(), [replay]);
  const link = useMemo(() => makeReplayLink(siteAddress(), replay), [replay]);
  const { seed, version } = replay.options;
  const date = dateOf(replay.options);
  const isDaily = date !== undefined && info.purpose === 'standard';
  const streak = isDaily && date === today() ? streakOf(progress, date) : 0;
  const fileName = `spinfall-${result.mode}-${result.score}`;
  const text = [
    `Spinfall ${titleOf(t, result)}${isDaily ? ` ${date}` : ''}`,
    t.units.points(result.score),
    t.units.lines(result.lines),
    t.format.clock(result.time),
    ...marksOf(t, info),
    ...(streak > 1 ? [t.sharing.streak(streak)] : []),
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

  const dailyLink = (): string => makeDealLink(siteAddress(), { mode: result.mode, seed, version });
  return (
    <Page title={t.play.share}>
      <p>{text}</p>
      <p class="quiet">{link ? t.sharing.linkNote : t.sharing.tooLong}</p>
      <div class="last-board">
        <Still picture={result} />
      </div>
      <HandoverStatus handover={handover} />
      <div class="buttons">
        {link && <Button onClick={() => copyLink(link)}>{t.sharing.copy}</Button>}
        <Button onClick={save}>{t.sharing.file}</Button>
        {isDaily && <Button onClick={() => send(link)}>{t.sharing.link}</Button>}
      </div>
      <Button primary onClick={() => send(isDaily ? dailyLink() : link)}>
        {isDaily ? t.sharing.result : t.sharing.link}
      </Button>
    </Page>
  );
}
