import type { VNode } from 'preact';
import { today } from '../../device/clock.ts';
import type { Replay, Snapshot } from '../../engine/index.ts';
import type { Failure } from '../../formats/failure.ts';
import { parseFile, parseText } from '../../formats/shared.ts';
import type { Words } from '../../locales/words.ts';
import type { Marks } from '../../player/game-info.ts';
import { linkPlan } from '../../session/plan.ts';
import { Button } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { useAllWords, useNavigation } from '../contexts.ts';
import { marksOf } from '../describe.ts';
import { useRemembered } from '../hooks.ts';
import { DesignedIntro } from '../journey/intro.tsx';
import { Intro } from '../menus/intro.tsx';
import { ReplayPage } from '../replays/replay-page.tsx';
import type { Screens } from '../routes.ts';
import type { WithArchive } from './archive.ts';
import { Import } from './import.tsx';

function explain(t: Words, { cause, name, value, range }: Failure): string {
  // A path into a file helps whoever has edited it. The name of a part of a link helps nobody.
  if (cause === 'damaged' && name?.includes('.'))
    return `${t.failures.damaged} ${t.failures.field(name)}`;
  if (cause !== 'option') return t.failures[cause];
  const what = t.failures.option(value === undefined ? name! : `${name}=${value}`);
  return range
    ? `${what} ${t.setup.range(Object.hasOwn(t.options, name!) ? t.options[name as 'level'] : `“${name}”`, ...range)}`
    : what;
}

function Refused({ failure }: { failure: Failure }): VNode {
  const t = useAllWords();
  const { back } = useNavigation();
  return (
    <Page
      title={t.failures.title}
      actions={
        <Button primary onClick={back}>
          {t.menus.close}
        </Button>
      }
    >
      <p role="alert">{explain(t, failure)}</p>
      <p class="quiet">{t.failures.untouched}</p>
    </Page>
  );
}

function SharedReplay({
  replay,
  result,
  marks,
  archive,
}: WithArchive & { replay: Replay; result: Snapshot; marks: Marks }): VNode {
  const t = useAllWords();
  const [isKept, setKept] = useRemembered('isKept', () => false);
  const keep = (): Promise<void> =>
    archive.keepShared(replay, result, marks).then(() => setKept(true));
  return (
    <ReplayPage
      replay={replay}
      result={result}
      note={[...marksOf(t, { ...marks, purpose: 'standard' }), t.viewer.sharedNote].join(' · ')}
    >
      <Button disabled={isKept} onClick={keep}>
        {isKept ? t.marks.kept : t.records.keep}
      </Button>
    </ReplayPage>
  );
}

/** Whatever a link, some pasted text or a file turns out to be. */
export function Opened({ content, archive }: Screens['opened'] & WithArchive): VNode {
  const [parsed] = useRemembered('parsed', () =>
    typeof content === 'string' ? parseText(content) : parseFile(content),
  );
  if (!parsed.ok) return <Refused failure={parsed.failure} />;
  const shared = parsed.value;
  if (shared.type === 'backup') return <Import backup={shared.backup} archive={archive} />;
  if (shared.type === 'replay') return <SharedReplay {...shared} archive={archive} />;
  const plan = linkPlan(shared.options, today());
  return plan.options.design ? <DesignedIntro plan={plan} /> : <Intro plan={plan} />;
}
