import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MENUS } from '../locales/menus.ts';
import { CONTROL_NAMES, PLAY } from '../locales/play.ts';
import { summaryOf } from './figures.ts';
import { GivingUp, Help, Settings } from './on-demand.tsx';
import { Button } from './parts/button.tsx';
import { Panel } from './parts/panel.tsx';
import { useShell, type Round } from './shell.ts';

export function Pause({ round }: { round: Round }): VNode {
  const { say, go, home } = useShell();
  const [isAsking, setAsking] = useState(false);
  const game = summaryOf(say, round.info, round.loop.snapshot());

  if (isAsking) {
    return (
      <GivingUp
        game={game}
        wish={say(PLAY.endGame)}
        onAnswer={(isYes) => (isYes ? round.giveUp() : setAsking(false))}
      />
    );
  }
  return (
    <Panel title={say(PLAY.paused)}>
      <p class="quiet">{game}</p>
      <div class="buttons">
        <Button onClick={home}>{say(MENUS.home)}</Button>
        <Button onClick={() => setAsking(true)}>{say(PLAY.endGame)}</Button>
        <Button onClick={() => go(<Settings />)}>{say(MENUS.settings)}</Button>
        <Button onClick={() => go(<Help />)}>{say(MENUS.help)}</Button>
        {!round.info.oneTouch && (
          <Button onClick={() => round.resume().then(round.hint)}>{say(CONTROL_NAMES.hint)}</Button>
        )}
      </div>
      <Button primary onClick={round.resume}>
        {say(MENUS.resume)}
      </Button>
    </Panel>
  );
}
