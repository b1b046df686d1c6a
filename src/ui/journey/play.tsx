import type { VNode } from 'preact';
import { Play } from '../play/play.tsx';
import type { Screens } from '../routes.ts';
import { LevelEnding } from './ending.tsx';
import { Tips, useNews, useTeaching } from './tips.tsx';
import { drillParts } from './table.tsx';

/** Play in a designed level, or in any game with the drill. */
export function DrillPlay({ session }: Screens['play']): VNode {
  const { loop, info } = session;
  const { isTeaching, step } = useTeaching(session);
  const { novelty, outlines } = useNews(session, !isTeaching);
  const parts = drillParts(loop);
  return (
    <Play
      session={session}
      {...parts}
      gauge={
        <>
          {/* Each of one-touch's buttons says what its place would do. */}
          {!info.oneTouch && parts.gauge}
          <Tips session={session} step={step} novelty={novelty} />
        </>
      }
      pointed={outlines}
      tip={false}
      ending={loop.game.setup.design && <LevelEnding session={session} />}
    />
  );
}
