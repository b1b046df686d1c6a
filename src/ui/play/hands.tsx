import type { VNode } from 'preact';
import { needsEveryTurn } from '../../catalog/index.ts';
import type { Session } from '../../session/session.ts';
import '../styles/on-demand.css';
import { OneTouchChoices } from './one-touch.tsx';
import { Pad } from './pad.tsx';

/** What a player without gestures plays with. */
export function Hands({ session }: { session: Session }): VNode {
  const { oneTouch, loop } = session;
  const { setup } = loop.game;
  if (oneTouch) return <OneTouchChoices session={session} oneTouch={oneTouch} />;
  return <Pad hasExtras={setup.hold || needsEveryTurn(setup)} />;
}
