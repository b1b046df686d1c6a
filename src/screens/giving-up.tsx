import type { VNode } from 'preact';
import { GIVING_UP } from '../locales/ending.ts';
import { MENUS } from '../locales/menus.ts';
import { Button } from './parts/button.tsx';
import { Panel } from './parts/panel.tsx';
import { useShell } from './shell.ts';

interface GivingUpProps {
  /** The game that would end, in words. */
  game: string;
  /** What the player asked for, unless it was to start over. */
  wish?: string;
  onAnswer(isYes: boolean): void;
}

/** Asks before a saved game is ended. The safe answer has the focus. */
export function GivingUp({ game, wish, onAnswer }: GivingUpProps): VNode {
  const { say } = useShell();
  return (
    <Panel title={wish ?? say(GIVING_UP.question)}>
      <p>{say(GIVING_UP.note, { game })}</p>
      <Button onClick={() => onAnswer(true)}>{wish ?? say(GIVING_UP.startOver)}</Button>
      <Button primary onClick={() => onAnswer(false)}>
        {say(MENUS.cancel)}
      </Button>
    </Panel>
  );
}
