import type { VNode } from 'preact';
import { MENUS } from '../locales/menus.ts';
import { bestOf, openLevel } from '../player/progress.ts';
import { summaryOf } from './figures.ts';
import { Intro } from './intro.tsx';
import { Lesson } from './lesson.tsx';
import { Backup, Help, Levels, Modes, Records, SavedGames, Settings } from './on-demand.tsx';
import { Still } from './parts/board.tsx';
import { Page } from './parts/page.tsx';
import { Tile } from './parts/tile.tsx';
import { useShell } from './shell.ts';

export function Home(): VNode {
  const shell = useShell();
  const { say, go, saved, progress, settings } = shell;
  const [latest] = saved;
  const level = openLevel(progress);
  const best = bestOf(progress, 'campaign');
  const intro = <Intro plan={{ options: { level }, purpose: 'standard' }} />;
  const needsLesson =
    !progress.seen.includes('lesson') && level === 1 && settings.scheme === 'gestures';

  return (
    <Page title="Spinfall" isTop>
      <p class="quiet">{say(MENUS.tagline)}</p>
      <div class="tiles">
        {latest && (
          <Tile
            tone="primary"
            label={say(MENUS.resume)}
            detail={summaryOf(say, latest.info, latest.snapshot)}
            onClick={() => shell.resume(latest.slot)}
          >
            <Still scene={latest.snapshot} />
          </Tile>
        )}
        <Tile
          tone={latest ? undefined : 'primary'}
          icon="play"
          label={say(MENUS.play)}
          detail={say(MENUS.level, { n: level })}
          onClick={() => go(needsLesson ? <Lesson then={intro} /> : intro)}
        />
        {shell.hasUpdate && (
          <Tile
            tone="accent"
            icon="turn"
            label={say(MENUS.update)}
            detail={say(MENUS.updateReady)}
            onClick={shell.applyUpdate}
          />
        )}
        {saved.length > 1 && (
          <Tile
            icon="hold"
            label={say(MENUS.savedGames)}
            detail={saved.length}
            onClick={() => go(<SavedGames />)}
          />
        )}
        <Tile icon="levels" label={say(MENUS.levels)} onClick={() => go(<Levels />)} />
        <Tile icon="modes" label={say(MENUS.modes)} onClick={() => go(<Modes />)} />
        <Tile
          icon="records"
          label={say(MENUS.records)}
          detail={best && `${say(MENUS.best)} ${best.score}`}
          onClick={() => go(<Records />)}
        />
        <Tile icon="settings" label={say(MENUS.settings)} onClick={() => go(<Settings />)} />
        <Tile icon="help" label={say(MENUS.help)} onClick={() => go(<Help />)} />
        <Tile icon="backup" label={say(MENUS.backup)} onClick={() => go(<Backup />)} />
        {shell.installOffer && (
          <Tile icon="drop" label={say(MENUS.install)} onClick={shell.install} />
        )}
      </div>
    </Page>
  );
}
