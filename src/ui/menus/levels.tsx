import type { VNode } from 'preact';
import { CATALOG, levelContest, MAIN_MODE, starsOf } from '../../catalog/index.ts';
import { bestOf, openLevel } from '../../player/progress.ts';
import { Page } from '../components/page.tsx';
import { Stars } from '../components/stars.tsx';
import { Tile } from '../components/tile.tsx';
import { useNavigation, useProfile, useWords } from '../contexts.ts';

function LevelTile({ level }: { level: number }): VNode {
  const t = useWords();
  const { go } = useNavigation();
  const { progress } = useProfile();
  const best = bestOf(progress, levelContest(MAIN_MODE, level));
  const open = openLevel(progress);
  const plan = { options: { level }, purpose: 'standard' } as const;
  const passed = best && (
    <>
      <Stars count={starsOf(MAIN_MODE, level, best.pieces)} /> {t.units.pieces(best.pieces)}
    </>
  );
  return (
    <Tile
      label={t.units.level(level)}
      tone={level === open ? 'accent' : undefined}
      disabled={level > open}
      detail={level > open ? t.setup.locked : passed}
      onClick={() => go({ screen: 'intro', plan })}
    />
  );
}

export function Levels(): VNode {
  const t = useWords();
  return (
    <Page title={t.menus.levels}>
      <div class="tiles levels">
        {Array.from({ length: CATALOG[MAIN_MODE].levels!.count }, (_, index) => (
          <LevelTile level={index + 1} />
        ))}
      </div>
    </Page>
  );
}
