import { render, type VNode } from 'preact';
import { createGame, type Snapshot } from '../engine/index.ts';
import { parseDealLink } from '../formats/deal-link.ts';
import { say } from '../locales/language.ts';
import { Intro } from '../screens/intro.tsx';
import { Opened } from '../screens/on-demand.tsx';
import { Play } from '../screens/play.tsx';
import { Root } from '../screens/root.tsx';
import { isLive, type Round, type Shell, type ShellState } from '../screens/shell.ts';
import { openStore } from '../storage/store.ts';
import { dressPage } from './appearance.ts';
import { createFeedback } from './feedback.ts';
import { createGames, loadBot } from './games.ts';
import { createLoop } from './loop.ts';
import { adoptSettings, createModel, dismiss, loadAll, markSeen, notify } from './model.ts';
import { createNavigation } from './navigation.ts';
import { optionsFor } from './planning.ts';
import {
  catchErrors,
  followCommands,
  followInstall,
  followReleases,
  followVisibility,
} from './surroundings.ts';

declare global {
  interface Window {
    spinfall: { snapshot(): Snapshot | null };
  }
}

function screenFor(link: string): VNode {
  const options = parseDealLink(link);
  if (!options) return <Opened key={link} content={link} />;
  return <Intro key={link} plan={{ options, purpose: 'practice' }} />;
}

/** Joins storage, games, navigation and screens, and shows the first screen in `container`. */
export async function launch(container: HTMLElement): Promise<void> {
  const model = createModel();
  const { state } = model;
  const snapshot = (): Snapshot | null =>
    state.round?.loop.snapshot() ?? structuredClone(state.saved[0]?.snapshot ?? null);
  window.spinfall = Object.freeze({ snapshot });
  catchErrors(model);
  // Before storage is read, because the browser offers only once.
  const install = followInstall(model);
  const store = await openStore((trouble) => notify(model, trouble));
  await loadAll(model, store);

  const feedback = createFeedback(model);
  const playScreen = <Play />;
  const navigation = createNavigation({
    isRunning: () => isLive(state.round),
    pause: () => state.round?.pause(),
    screenFor,
    onChange: () => model.set(navigation.screens.includes(playScreen) ? {} : { round: null }),
  });

  const commands: Omit<Shell, keyof ShellState> = {
    store,
    install,
    applyUpdate: followReleases(model),
    ...createGames(model, store, feedback),
    say: (phrase, values) => say(state.language, phrase, values),
    go: (screen) => navigation.show([...navigation.screens, screen]),
    replace: (screen) => navigation.show([...navigation.screens.slice(0, -1), screen]),
    back: navigation.up,
    home: () => navigation.show([]),
    optionsFor: (plan) => optionsFor(plan, state.settings),
    sandbox(options, isSilent) {
      const game = createGame(options);
      if (!isSilent) game.on((event) => feedback.react(event, game));
      return createLoop(game);
    },
    bot: loadBot,
    changeSettings(change) {
      adoptSettings(model, { ...state.settings, ...change });
      void store.saveSettings(change);
    },
    markSeen: (thing) => void markSeen(model, store, thing),
    reload: () => loadAll(model, store),
    notify: (notice) => notify(model, notice),
    dismiss: (notice) => dismiss(model, notice),
  };

  let shown: Round | null = null;
  function draw(): void {
    const { round } = state;
    if (round !== shown) {
      shown = round;
      const isInPlace = navigation.screens.includes(playScreen) === (round !== null);
      if (round || !isInPlace) return navigation.show(round ? [playScreen] : []);
    }
    if (round?.phase === 'countdown') navigation.sync();
    dressPage(state);
    render(<Root shell={{ ...state, ...commands }} screens={navigation.screens} />, container);
  }

  const isAtPlay = (): boolean => navigation.screens.at(-1) === playScreen;
  function obey(command: 'pause' | 'hint' | 'back'): void {
    const round = isAtPlay() ? state.round : null;
    if (command === 'hint') void round?.hint();
    else if (command === 'back' || isLive(round)) navigation.up();
    else if (round?.phase === 'paused') void round.resume();
  }

  followVisibility(model, store);
  followCommands(model, obey, isAtPlay);
  container.replaceChildren();
  model.onChange(draw);
  draw();
}
