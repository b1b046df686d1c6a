import { h, type FunctionComponent } from 'preact';
import { MAIN_MODE, rowOf } from '../catalog/index.ts';
import { today } from '../device/clock.ts';
import type { Setup } from '../engine/index.ts';
import { parseStandardLink } from '../formats/standard-link.ts';
import { linkPlan } from '../session/plan.ts';
import type { Store } from '../storage/store.ts';
import { onDemand, withWords } from '../ui/components/on-demand.tsx';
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

export interface Routes {
  screens: ScreenTable;
  /** Fetches whatever the screen of such a game needs. */
  prepare(setup: Setup): Promise<unknown>;
}

const journeyScreens = (): Promise<typeof import('../ui/journey/index.ts')> =>
  import('../ui/journey/index.ts');

/** Whether a game is shown by the Journey's screens, which know the drill, gems and bombs. */
const needsJourney = ({ drill, design, start }: Setup): boolean =>
  Boolean(drill || design) || /[*!]/.test(`${start?.board}`);

/** Only what a first game needs comes with the page. */
export function createRoutes({ store, refresh, loadAllWords }: Parts): Routes {
  /** Screens that arrive together, with their words, when the first of them is opened. */
  function group<Screens, Name extends keyof Screens>(
    load: () => Promise<Screens>,
    ...names: Name[]
  ): Pick<Screens, Name> {
    const screenOf = async (name: Name): Promise<FunctionComponent<object>> =>
      (await withWords(load, loadAllWords))[name] as FunctionComponent<object>;
    const entries = names.map((name) => [name, onDemand(() => screenOf(name))]);
    return Object.fromEntries(entries) as Pick<Screens, Name>;
  }

  const menus = group(
    () => import('../ui/menus/index.ts'),
    'levels',
    'modes',
    'custom',
    'help',
    'settings',
    'openIntro',
  );
  const { worlds, designedIntro, drillPlay } = group(
    journeyScreens,
    'worlds',
    'designedIntro',
    'drillPlay',
  );
  const screens: ScreenTable = {
    home: Home,
    intro(props) {
      const { options, purpose } = props.plan;
      const isOpen = purpose === 'standard' && rowOf(options.mode ?? MAIN_MODE).choices;
      return h(options.design ? designedIntro : isOpen ? menus.openIntro : Intro, props);
    },
    lesson: Lesson,
    play: (props) => h(needsJourney(props.session.loop.game.setup) ? drillPlay : Play, props),
    worlds,
    ...menus,
    ...group(() => import('../ui/replays/index.ts'), 'viewer', 'watch', 'coach', 'sharing'),
    ...group(
      async () => (await import('./archive.tsx')).archiveScreens(store, refresh),
      'records',
      'pastGame',
      'savedGames',
      'backup',
      'opened',
    ),
  };
  return {
    screens,
    prepare: async (setup) => needsJourney(setup) && withWords(journeyScreens, loadAllWords),
  };
}

/** The screen that a link opens on. */
export function routeOf(link: string): Route {
  const options = parseStandardLink(link);
  if (!options) return { screen: 'opened', content: link };
  return { screen: 'intro', plan: linkPlan(options, today()) };
}
