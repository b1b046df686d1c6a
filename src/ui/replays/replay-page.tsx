import type { ComponentChildren, VNode } from 'preact';
import type { Replay, Snapshot } from '../../engine/index.ts';
import { racePlan } from '../../session/plan.ts';
import { Still } from '../components/board.tsx';
import { Button } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { Facts } from '../components/tile.tsx';
import { useNavigation, useWords } from '../contexts.ts';
import { titleOf } from '../describe.ts';

interface ReplayPageProps {
  replay: Replay;
  /** From playing the replay again. */
  result: Snapshot;
  note: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A finished game, the player's own or a shared one: its result, and what can be done with it. */
export function ReplayPage({ replay, result, note, children }: ReplayPageProps): VNode {
  const t = useWords();
  const { go } = useNavigation();
  const { options } = replay;

  const race = (): void => go({ screen: 'intro', plan: racePlan(replay, result) });

  return (
    <Page title={titleOf(t, result)}>
      <Facts
        facts={[
          [t.play.score, result.score],
          !!options.score && [t.viewer.headStart, options.score],
          [t.play.lines, result.lines],
          [t.play.time, t.format.clock(result.time, 2)],
          [
            t.menus.board,
            `${t.setup[result.rules]} ${result.board.length} × ${result.board[0]!.length}`,
          ],
          options.speed !== 100 && [
            t.menus.speed,
            options.speed ? `${options.speed}%` : t.menus.waits,
          ],
        ]}
      />
      <p class="quiet">
        {note} {options.start && t.viewer.setPosition}
      </p>
      <div class="last-board">
        <Still picture={result} />
      </div>
      <div class="buttons">
        {children}
        <Button onClick={() => go({ screen: 'coach', replay })}>{t.play.coach}</Button>
        <Button onClick={race}>{t.viewer.race}</Button>
      </div>
      <Button primary onClick={() => go({ screen: 'viewer', replay })}>
        {t.viewer.watch}
      </Button>
    </Page>
  );
}
