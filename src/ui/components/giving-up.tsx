import type { VNode } from 'preact';
import type { Setup, Snapshot } from '../../engine/index.ts';
import type { GameInfo } from '../../player/game-info.ts';
import { leavesReplay } from '../../player/result.ts';
import { useWords } from '../contexts.ts';
import { summaryOf } from '../goals.ts';
import { useBack } from '../hooks.ts';
import { Button } from './button.tsx';
import { Panel } from './panel.tsx';

interface GivingUpProps {
  /** These three are of the game that would end. */
  setup: Setup;
  info: GameInfo;
  snapshot: Snapshot;
  /** What the player asked for, unless it was to start over. */
  wish?: string;
  onAnswer(isYes: boolean): void;
}

/** Asks before a saved game is ended. The safe answer has the focus, and Back gives it too. */
export function GivingUp({ setup, info, snapshot, wish, onAnswer }: GivingUpProps): VNode {
  const t = useWords();
  useBack(() => onAnswer(false));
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
      <p>
        {t.givingUp[leavesReplay(snapshot) ? 'note' : 'unplayedNote'](
          summaryOf(t, setup, info, snapshot),
        )}
      </p>
    </Panel>
  );
}
