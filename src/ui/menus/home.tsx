import type { VNode } from 'preact';
import { MAIN_MODE } from '../../catalog/index.ts';
import { bestOf, openLevel } from '../../player/progress.ts';
import { needsLesson } from '../../session/lesson.ts';
import { Still } from '../components/board.tsx';
import { Page } from '../components/page.tsx';
import { Tile } from '../components/tile.tsx';
import { useGames, useNavigation, useProfile, useSystem, useWords } from '../contexts.ts';
import { summaryOf } from '../describe.ts';
import type { Route } from '../routes.ts';

export function Home(): VNode {
  const t = useWords();
  const { go } = useNavigation();
  const { progress, settings } = useProfile();
  const { saved, resume } = useGames();
  const system = useSystem();
  const [latest] = saved;
  const level = openLevel(progress);
  const best = bestOf(progress, MAIN_MODE);
  const intro: Route = { screen: 'intro', plan: { options: { level }, purpose: 'standard' } };

  return (
    <Page title="Spinfall" isTop>
      <p class="quiet">{t.menus.tagline}</p>
      <div class="tiles">
        {latest && (
          <Tile
            tone="primary"
            label={t.menus.resume}
            detail={summaryOf(t, latest.info, latest.snapshot)}
            onClick={() => resume(latest.slot)}
          >
            <Still picture={latest.snapshot} />
          </Tile>
        )}
        <Tile
          tone={latest ? undefined : 'primary'}
          icon="play"
          label={t.menus.play}
          detail={t.units.level(level)}
          onClick={() =>
            go(needsLesson(progress, settings) ? { screen: 'lesson', then: intro } : intro)
          }
        />
        {system.update !== 'none' && (
          <Tile
            tone="accent"
            icon="turn"
            label={t.menus.update}
            detail={system.update === 'ready' ? t.menus.updateReady : t.menus.updating}
            disabled={system.update === 'applying'}
            onClick={system.applyUpdate}
          />
        )}
        {saved.length > 1 && (
          <Tile
            icon="hold"
            label={t.menus.savedGames}
            detail={saved.length}
            onClick={() => go({ screen: 'savedGames' })}
          />
        )}
        <Tile icon="levels" label={t.menus.levels} onClick={() => go({ screen: 'levels' })} />
        <Tile icon="modes" label={t.menus.modes} onClick={() => go({ screen: 'modes' })} />
        <Tile
          icon="records"
          label={t.menus.records}
          detail={best && `${t.menus.best} ${t.format.number(best.score)}`}
          onClick={() => go({ screen: 'records' })}
        />
        <Tile icon="settings" label={t.menus.settings} onClick={() => go({ screen: 'settings' })} />
        <Tile icon="help" label={t.menus.help} onClick={() => go({ screen: 'help' })} />
        <Tile icon="backup" label={t.menus.backup} onClick={() => go({ screen: 'backup' })} />
        {system.installOffer && (
          <Tile icon="drop" label={t.menus.install} onClick={system.install} />
        )}
      </div>
    </Page>
  );
}
