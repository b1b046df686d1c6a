import type { VNode } from 'preact';
import { CONTROLS } from '../../player/settings.ts';
import { Button } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { Pivot } from '../components/pivot.tsx';
import { Facts } from '../components/tile.tsx';
import { useNavigation, useProfile, useWords } from '../contexts.ts';
import { keyNames } from '../settings/key-names.ts';

export function Help(): VNode {
  const t = useWords();
  const { go } = useNavigation();
  const { settings } = useProfile();
  const paragraphs = (phrases: string[]): VNode[] => phrases.map((phrase) => <p>{phrase}</p>);
  const touch = (
    <>
      {paragraphs([
        t.lesson.move,
        t.lesson.turn,
        t.lesson.lower,
        t.lesson.drop,
        ...t.help.moreTouch,
      ])}
      <Button onClick={() => go({ screen: 'lesson' })}>{t.help.lesson}</Button>
    </>
  );
  const keys = (
    <>
      <Facts
        facts={CONTROLS.map((control) => [t.controls[control], keyNames(settings.keys[control])])}
      />
      {paragraphs([t.help.pad])}
    </>
  );
  return (
    <Page title={t.menus.help}>
      <Pivot
        pages={[
          [t.help.touch, touch],
          [t.help.game, paragraphs([...t.help.rules, t.menus.spinnerNote])],
          [t.help.keys, keys],
        ]}
      />
    </Page>
  );
}
