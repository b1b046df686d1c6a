import { isInstalled } from '../device/install.ts';
import { progressOf } from '../player/progress.ts';
import { splitsOf } from '../player/splits.ts';
import type { Bot, Plan } from '../screens/shell.ts';
import type { Journal, Store } from '../storage/store.ts';
import type { Feedback } from './feedback.ts';
import { loadSavedGames, markSeen, notify, type Model } from './model.ts';
import { deal } from './planning.ts';
import { createRound } from './round.ts';

/** Starts and resumes games, and keeps what they earn. */
export interface Games {
  start(plan: Plan): Promise<void>;
  resume(slot: string): Promise<void>;
}

export const loadBot = async (): Promise<Bot> => (await import('./bot.ts')).bot;

export function createGames(model: Model, store: Store, feedback: Feedback): Games {
  const reloadSaves = (): void => void loadSavedGames(model, store);
  let isOpening = false;

  /** Asked once there is something to lose, and while nothing is falling. */
  async function askToKeepStorage(): Promise<void> {
    // A browser that refused a tab may grant it to the installed game.
    if (model.state.progress.seen.includes('keepSafe') && !isInstalled()) return;
    await markSeen(model, store, 'keepSafe');
    if (!(await store.askToPersist()) && !isInstalled()) notify(model, 'keepSafe');
  }

  async function keepResult(journal: Journal): Promise<boolean> {
    const { info, game } = journal;
    const replay = game.setup.mode === 'sprint' && (await journal.replay());
    const splits = replay ? splitsOf(replay) : undefined;
    const earned = progressOf(info, game.setup, game.snapshot(), Date.now(), splits);
    const before = model.state.progress.bests;
    const progress = await store.addProgress(earned);
    model.set({ progress });
    if (game.status !== 'over' || game.snapshot().lines > 0) void askToKeepStorage();
    return Object.keys(earned.bests).some(
      (key) =>
        key in before && before[key]!.gameId !== info.id && progress.bests[key]?.gameId === info.id,
    );
  }

  function enter(journal: Journal): void {
    const round = createRound(journal, {
      feedback,
      bot: loadBot,
      onChange: () => model.set({}),
      onLeft: reloadSaves,
      onRefused: (reason) => (reason === 'busy' ? notify(model, reason) : resume(journal.slot)),
      keepResult: () => keepResult(journal),
    });
    model.set({ round });
    round.open();
  }

  async function open(find: () => Promise<Journal | 'busy' | null>): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    const journal = await find().finally(() => (isOpening = false));
    if (journal && journal !== 'busy') return enter(journal);
    if (!journal) model.set({ round: null });
    notify(model, journal ?? 'gone');
    reloadSaves();
  }

  const resume = (slot: string): Promise<void> => open(() => store.resume(slot));

  return {
    resume,
    start(plan) {
      const { settings, progress } = model.state;
      return open(() => store.begin(...deal(plan, settings, progress), plan.from?.inputs));
    },
  };
}
