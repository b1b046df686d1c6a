import type { VNode } from 'preact';
import { useWords } from '../contexts.ts';
import { Button } from './button.tsx';
import { Panel } from './panel.tsx';

interface GivingUpProps {
  /** The game that would end, in words. */
  game: string;
  /** What the player asked for, unless it was to start over. */
  wish?: string;
  onAnswer(isYes: boolean): void;
}

/** Asks before a saved game is ended. The safe answer has the focus. */
export function GivingUp({ game, wish, onAnswer }: GivingUpProps): VNode {
  const t = useWords();
  const actions = (
    <>
      <Button onClick={() => onAnswer(true)}>{wish ?? t.givingUp.startOver}</Button>
      <Button primary onClick={() => onAnswer(false)}>
        {t.menus.cancel}
      </Button>
    </>
  );
  return (
    <Panel title={wish ?? t.givingUp.question} actions={actions}>
      <p>{t.givingUp.note(game)}</p>
    </Panel>
  );
}
