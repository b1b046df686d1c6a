import type { VNode } from 'preact';
import { HELP, MORE_TOUCH, THE_GAME } from '../locales/help.ts';
import type { Phrase } from '../locales/language.ts';
import { LESSON } from '../locales/lesson.ts';
import { MENUS } from '../locales/menus.ts';
import { CONTROL_NAMES } from '../locales/play.ts';
import { CONTROLS } from '../player/settings.ts';
import { keyNames } from './key-names.ts';
import { Lesson } from './lesson.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { Pivot } from './parts/pivot.tsx';
import { Facts } from './parts/tile.tsx';
import { useShell } from './shell.ts';

export function Help(): VNode {
  const { say, go, settings } = useShell();
  const paragraphs = (phrases: Phrase[]): VNode[] => phrases.map((phrase) => <p>{say(phrase)}</p>);
  const touch = (
    <>
      {paragraphs([LESSON.move, LESSON.turn, LESSON.lower, LESSON.drop, ...MORE_TOUCH])}
      <Button onClick={() => go(<Lesson />)}>{say(HELP.lesson)}</Button>
    </>
  );
  const keys = (
    <>
      <Facts
        facts={CONTROLS.map((control) => [
          say(CONTROL_NAMES[control]),
          keyNames(settings.keys[control]),
        ])}
      />
      {paragraphs([HELP.pad])}
    </>
  );
  return (
    <Page title={say(MENUS.help)}>
      <Pivot
        name="help"
        pages={[
          [say(HELP.touch), touch],
          [say(HELP.game), paragraphs([...THE_GAME, MENUS.spinnerNote])],
          [say(HELP.keys), keys],
        ]}
      />
    </Page>
  );
}
