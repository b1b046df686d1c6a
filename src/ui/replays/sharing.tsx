import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dateOf, rankingOf, sceneOf } from '../../catalog/index.ts';
import { today } from '../../device/clock.ts';
import { saveFile, shareFile } from '../../device/files.ts';
import { copy, share } from '../../device/sharing.ts';
import { createGame, playReplay } from '../../engine/index.ts';
import { makeDealLink } from '../../formats/deal-link.ts';
import { makeReplayFile, makeReplayLink } from '../../formats/replay.ts';
import { figuresOf, isComparable } from '../../player/result.ts';
import { streakOf } from '../../player/streak.ts';
import { Button } from '../components/button.tsx';
import { HandoverStatus, siteAddress, type Handover } from '../components/handover.tsx';
import { Page } from '../components/page.tsx';
import { useAllWords, useProfile } from '../contexts.ts';
import { dayInLines } from '../daily/lines.ts';
import { runName } from '../describe-past.ts';
import { bestInWords, endInWords, marksOf, titleOf } from '../describe.ts';
import type { Screens } from '../routes.ts';

export function Sharing({ replay, info }: Screens['sharing']): VNode {
  const t = useAllWords();
  const { progress } = useProfile();
  const [handover, setHandover] = useState<Handover | null>(null);
  const result = useMemo(() => playReplay(replay).snapshot(), [replay]);
  const link = useMemo(() => makeReplayLink(siteAddress(), replay, info), [replay]);
  const { setup } = createGame(replay.options);
  const { seed, version, levelVersion } = setup;
  const figures = figuresOf(setup, result);
  const date = dateOf(setup);
  const isDaily = date !== undefined && (info.purpose === 'standard' || !!levelVersion);
  const streak = isDaily && date === today() ? streakOf(progress, date) : 0;
  const fileName = `spinfall-${result.mode}-${result.score}`;
  const summary = [
    `Spinfall ${isDaily ? `${titleOf(t, result)} ${date}` : runName(t, setup, result)}`,
    isComparable(figures) && bestInWords(t, figures.contest, figures),
    endInWords(t, { ...figures, status: result.status }),
    rankingOf(figures.contest).measure !== 'lines' && t.units.rows(result.lines),
    ...marksOf(t, info),
    streak > 1 && t.menus.streak(streak),
  ]
    .filter(Boolean)
    .join(' · ');
  const text = useMemo(
    () => (date && levelVersion ? dayInLines(t, replay, info, progress) : summary),
    [replay, progress],
  );

  async function send(url: string | null): Promise<void> {
    if (url) return setHandover({ end: await share({ text, url }), text: `${text} ${url}` });
    // Chrome's share sheet takes a text file, but not one that is named as JSON.
    const name = `${fileName}.txt`;
    setHandover({ end: await shareFile(name, makeReplayFile(replay, info)), text: name });
  }

  async function copyLink(url: string): Promise<void> {
    setHandover({ end: (await copy(url)) ? 'copied' : 'failed', text: url });
  }

  function save(): void {
    const name = `${fileName}.json`;
    saveFile(name, makeReplayFile(replay, info));
    setHandover({ end: 'saved', text: name });
  }

  const dailyLink = (): string =>
    makeDealLink(siteAddress(), { mode: result.mode, seed, version, levelVersion });
  const actions = (
    <>
      {link && <Button onClick={() => copyLink(link)}>{t.sharing.copy}</Button>}
      <Button onClick={save}>{t.sharing.file}</Button>
      {isDaily && <Button onClick={() => send(link)}>{t.sharing.link}</Button>}
      <Button primary onClick={() => send(isDaily ? dailyLink() : link)}>
        {isDaily ? t.sharing.result : t.sharing.link}
      </Button>
    </>
  );
  const scene = sceneOf(result.mode, result.level);
  return (
    <Page
      title={t.play.share}
      scene={scene}
      banner={<p class={text.includes('\n') ? 'message lines' : 'message'}>{text}</p>}
      board={result}
      actions={actions}
    >
      <p class="quiet">
        {isDaily ? t.sharing.dailyNote : link ? t.sharing.linkNote : t.sharing.tooLong}
      </p>
      <HandoverStatus handover={handover} />
    </Page>
  );
}
