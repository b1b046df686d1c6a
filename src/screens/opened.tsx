import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  dailySeed,
  RULES_VERSION,
  type GameOptions,
  type Replay,
  type Snapshot,
} from '../engine/index.ts';
import type { Failure } from '../formats/failure.ts';
import { parseFile, parseText } from '../formats/shared.ts';
import { MENUS } from '../locales/menus.ts';
import { SETUP } from '../locales/modes.ts';
import { RECORDS } from '../locales/records.ts';
import { FAILURES, VIEWER } from '../locales/replays.ts';
import { keepShared } from '../storage/history.ts';
import { today } from './figures.ts';
import { Import } from './import.tsx';
import { Intro } from './intro.tsx';
import { ModeIntro } from './mode-intro.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { ReplayPage } from './replay-page.tsx';
import { useShell } from './shell.ts';

function Refused({ failure }: { failure: Failure }): VNode {
  const { say, back } = useShell();
  const { cause, name = '', value, range } = failure;
  const isRanged = cause === 'option' && range;
  const hasMoreToSay = !isRanged && ['option', 'damaged', 'tooBig'].includes(cause);
  return (
    <Page title={say(FAILURES.title)}>
      <p role="alert">
        {say(FAILURES[cause], { name: value === undefined ? name : `${name}=${value}` })}{' '}
        {isRanged && say(SETUP.range, { name, least: range[0], most: range[1] })}
        {hasMoreToSay && name}
      </p>
      <p class="quiet">{say(FAILURES.untouched)}</p>
      <div class="buttons">
        <Button primary onClick={back}>
          {say(MENUS.close)}
        </Button>
      </div>
    </Page>
  );
}

function SharedReplay({ replay, result }: { replay: Replay; result: Snapshot }): VNode {
  const { say, store } = useShell();
  const [isKept, setKept] = useState(false);
  const keep = (): Promise<void> => keepShared(store, replay, result).then(() => setKept(true));
  return (
    <ReplayPage replay={replay} result={result} note={say(VIEWER.sharedNote)}>
      <Button disabled={isKept} onClick={keep}>
        {say(isKept ? RECORDS.kept : RECORDS.keep)}
      </Button>
    </ReplayPage>
  );
}

/** A link to today's daily game is the real thing. Any other deal is practice. */
function isTodaysDaily({ mode, seed, rules, version, ...rest }: GameOptions): boolean {
  const isStandard =
    rules === 'classic' && version === RULES_VERSION && Object.keys(rest).length === 0;
  return mode === 'daily' && seed === dailySeed(today()) && isStandard;
}

/** Whatever a link, some pasted text or a file turns out to be. */
export function Opened({ content }: { content: string | Uint8Array }): VNode {
  const parsed = useMemo(
    () => (typeof content === 'string' ? parseText(content) : parseFile(content)),
    [content],
  );
  if (!parsed.ok) return <Refused failure={parsed.failure} />;
  const shared = parsed.value;
  if (shared.type === 'backup') return <Import backup={shared.backup} />;
  if (shared.type === 'replay') return <SharedReplay {...shared} />;
  if (isTodaysDaily(shared.options)) return <ModeIntro mode="daily" />;
  return <Intro plan={{ options: shared.options, purpose: 'practice' }} />;
}
