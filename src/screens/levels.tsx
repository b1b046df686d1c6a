import type { VNode } from 'preact';
import { starsFor, TUNING } from '../engine/index.ts';
import { MENUS } from '../locales/menus.ts';
import { SETUP } from '../locales/modes.ts';
import { bestOf, openLevel } from '../player/progress.ts';
import { bestInWords } from './contests.ts';
import { Intro } from './intro.tsx';
import { Page } from './parts/page.tsx';
import { Stars } from './parts/stars.tsx';
import { Tile } from './parts/tile.tsx';
import { useShell } from './shell.ts';
import './styles/forms.css';

function LevelTile({ level }: { level: number }): VNode {
  const { say, go, progress } = useShell();
  const best = bestOf(progress, `level-${level}`);
  const open = openLevel(progress);
  const words = best && bestInWords(say, `level-${level}`, best);
  const plan = { options: { level }, purpose: 'standard' } as const;
  const passed = best && (
    <>
      <Stars count={starsFor(level, best.pieces)} /> {say(MENUS.pieceCount, { n: best.pieces })}
    </>
  );
  return (
    <Tile
      label={say(MENUS.level, { n: level })}
      tone={level === open ? 'accent' : undefined}
      disabled={level > open}
      detail={level > open ? say(SETUP.locked) : passed}
      onClick={() => go(<Intro plan={plan} facts={[!!words && [say(MENUS.best), words]]} />)}
    />
  );
}

export function Levels(): VNode {
  const { say } = useShell();
  return (
    <Page title={say(MENUS.levels)}>
      <div class="tiles levels">
        {Array.from({ length: TUNING.campaignLevels }, (_, index) => (
          <LevelTile level={index + 1} />
        ))}
      </div>
    </Page>
  );
}
