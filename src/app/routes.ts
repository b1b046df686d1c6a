import type { FunctionComponent } from 'preact';
import { loadChunk } from '../device/chunks.ts';
import { today } from '../device/clock.ts';
import { parseStandardLink } from '../formats/standard-link.ts';
import { linkPlan } from '../session/plan.ts';
import type { Store } from '../storage/store.ts';
import { onDemand } from '../ui/components/on-demand.tsx';
import { Home } from '../ui/menus/home.tsx';
import { Intro } from '../ui/menus/intro.tsx';
import { Lesson } from '../ui/play/lesson.tsx';
import { Play } from '../ui/play/play.tsx';
import type { Route, ScreenTable } from '../ui/routes.ts';

interface Parts {
  store: Store;
  /** Reads all that is stored again. */
  refresh(): Promise<unknown>;
  loadAllWords(): Promise<void>;
}

/** Only what a first game needs comes with the page. */
export function screenTable({ store, refresh, loadAllWords }: Parts): ScreenTable {
  /** Screens that arrive together, with their words, when the first of them is opened. */
  function group<Name extends keyof ScreenTable>(
    names: Name[],
    load: () => Promise<Pick<ScreenTable, NoInfer<Name>>>,
  ): Pick<ScreenTable, Name> {
    async function screenOf(name: Name): Promise<FunctionComponent<object>> {
      const [screens] = await Promise.all([loadChunk(load), loadAllWords()]);
      return screens[name] as FunctionComponent<object>;
    }
    const entries = names.map((name) => [name, onDemand(() => screenOf(name))]);
    return Object.fromEntries(entries);
  }

  return {
    home: Home,
    intro: Intro,
    lesson: Lesson,
    play: Play,
    ...group(
      ['levels', 'modes', 'custom', 'help', 'settings'],
      () => import('../ui/menus/index.ts'),
    ),
    ...group(['viewer', 'watch', 'coach', 'sharing'], () => import('../ui/replays/index.ts')),
    ...group(['records', 'pastGame', 'savedGames', 'backup', 'opened'], async () =>
      (await import('./archive.tsx')).archiveScreens(store, refresh),
    ),
  };
}

/** The screen that a link opens on. */
export function routeOf(link: string): Route {
  const options = parseStandardLink(link);
  if (!options) return { screen: 'opened', content: link };
  return { screen: 'intro', plan: linkPlan(options, today()) };
}
