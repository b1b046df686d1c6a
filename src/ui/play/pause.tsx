import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../session/session.ts';
import { Button } from '../components/button.tsx';
import { GivingUp } from '../components/giving-up.tsx';
import { Panel } from '../components/panel.tsx';
import { useNavigation, useWords } from '../contexts.ts';
import { summaryOf } from '../describe.ts';

export function Pause({ session }: { session: Session }): VNode {
  const t = useWords();
  const { go, home } = useNavigation();
  const [isAsking, setAsking] = useState(false);
  const game = summaryOf(t, session.info, session.loop.snapshot());

  if (isAsking) {
    return (
      <GivingUp
        game={game}
        wish={t.play.endGame}
        onAnswer={(isYes) => (isYes ? session.giveUp() : setAsking(false))}
      />
    );
  }
  return (
    <Panel title={t.play.paused}>
      <p class="quiet">{game}</p>
      <div class="buttons">
        <Button onClick={home}>{t.menus.home}</Button>
        <Button onClick={() => setAsking(true)}>{t.play.endGame}</Button>
        <Button onClick={() => go({ screen: 'settings' })}>{t.menus.settings}</Button>
        <Button onClick={() => go({ screen: 'help' })}>{t.menus.help}</Button>
        {!session.info.oneTouch && (
          <Button onClick={() => session.resume().then(session.hint)}>{t.controls.hint}</Button>
        )}
      </div>
      <Button primary onClick={session.resume}>
        {t.menus.resume}
      </Button>
    </Panel>
  );
}
