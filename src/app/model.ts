import { restoreGame } from '../engine/index.ts';
import { NO_PROGRESS } from '../player/progress.ts';
import { DEFAULT_SETTINGS, type Settings } from '../player/settings.ts';
import type { Notice, ShellState } from '../screens/shell.ts';
import type { Store } from '../storage/store.ts';
import { appearanceFor } from './appearance.ts';

/** Everything that the screens show. Every change leaves by `set`, which tells the views. */
export interface Model {
  readonly state: Readonly<ShellState>;
  set(change: Partial<ShellState>): void;
  onChange(listener: () => void): void;
}

export function createModel(): Model {
  const listeners: (() => void)[] = [];
  const state: ShellState = {
    settings: DEFAULT_SETTINGS,
    ...appearanceFor(DEFAULT_SETTINGS),
    progress: NO_PROGRESS,
    saved: [],
    round: null,
    notices: [],
    installOffer: null,
    hasUpdate: false,
    hasCrashed: false,
  };
  return {
    state,
    set(change) {
      Object.assign(state, change);
      for (const listener of listeners) listener();
    },
    onChange: (listener) => void listeners.push(listener),
  };
}

export function dismiss(model: Model, notice: Notice): void {
  model.set({ notices: model.state.notices.filter((other) => other !== notice) });
}

export function notify(model: Model, notice: Notice): void {
  model.set({ notices: [...new Set([...model.state.notices, notice])] });
}

export function adoptSettings(model: Model, settings: Settings): void {
  model.set({ settings, ...appearanceFor(settings) });
}

export async function loadSavedGames(model: Model, store: Store): Promise<void> {
  const games = await store.savedGames();
  model.set({
    saved: games.map((game) => ({ ...game, snapshot: restoreGame(game.save).snapshot() })),
  });
}

export async function loadAll(model: Model, store: Store): Promise<void> {
  const [settings, progress] = await Promise.all([
    store.loadSettings(),
    store.loadProgress(),
    loadSavedGames(model, store),
  ]);
  adoptSettings(model, settings);
  model.set({ progress });
}

export async function markSeen(model: Model, store: Store, thing: string): Promise<void> {
  model.set({ progress: await store.addProgress({ ...NO_PROGRESS, seen: [thing] }) });
}
