import { map, type ReadableAtom } from 'nanostores';
import { rowOf } from '../catalog/index.ts';
import { clock, today } from '../device/clock.ts';
import { isInstalled } from '../device/install.ts';
import { leaving } from '../device/visibility.ts';
import { createGame, restoreGame } from '../engine/index.ts';
import { hasNewBest, progressOf } from '../player/progress.ts';
import { splitsOf } from '../player/splits.ts';
import { botOpponent } from '../session/bot.ts';
import { createLoop } from '../session/loop.ts';
import { deal, type Plan } from '../session/plan.ts';
import { createSession, isLive, type Session } from '../session/session.ts';
import type { Journal, Store } from '../storage/store.ts';
import type { Games, Notices } from '../ui/contexts.ts';
import { loadBot } from './bot.ts';
import type { Feedback } from './feedback.ts';
import type { NavigationService } from './navigation.ts';
import type { ProfileService } from './profile.ts';

export interface GamesService extends Games {
  /** Reads the saved games again. */
  refresh(): Promise<void>;
}

interface Parts {
  store: Store;
  profile: ReadableAtom<ProfileService>;
  navigation: ReadableAtom<NavigationService>;
  feedback: Feedback;
  notify: Notices['notify'];
}

const random = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** Starts and resumes games, gives each session its parts, and keeps what it earns. */
export function createGames(parts: Parts): ReadableAtom<GamesService> {
  const { store, profile, navigation, feedback, notify } = parts;
  let isOpening = false;

  async function refresh(): Promise<void> {
    const games = await store.savedGames();
    const saved = games.map((game) => ({ ...game, snapshot: restoreGame(game.save).snapshot() }));
    service.setKey('saved', saved);
  }

  /** Asked once there is something to lose, and while nothing is falling. */
  async function askToKeepStorage(): Promise<void> {
    const { progress, markSeen } = profile.get();
    // A browser that refused a tab may grant it to the installed game.
    if (progress.seen.includes('keepSafe') && !isInstalled()) return;
    markSeen('keepSafe');
    if (!(await store.askToPersist()) && !isInstalled()) notify('keepSafe');
  }

  async function keepResult({ info, game, replay }: Journal): Promise<boolean> {
    const played = rowOf(game.setup.mode).keepsSplits && (await replay());
    const splits = played ? splitsOf(played) : undefined;
    const before = profile.get().progress;
    await profile
      .get()
      .addProgress(progressOf(info, game.setup, game.snapshot(), Date.now(), splits));
    if (game.status !== 'over' || game.snapshot().lines > 0) void askToKeepStorage();
    return hasNewBest(before, profile.get().progress, info.id);
  }

  function sessionFor(journal: Journal): Session {
    const { game, info, slot } = journal;
    const session = createSession({
      game,
      info,
      clock,
      loadBot,
      saving: journal,
      interruptions: leaving,
      opponent: game.rival ? botOpponent(loadBot, 'rival', clock) : undefined,
      keepResult: () => keepResult(journal),
      onSetback(setback) {
        if (setback === 'stale') void resume(slot);
        else notify(setback === 'busy' ? 'busy' : 'noBot');
      },
    });
    feedback.followSession(session);
    session.state.listen((now, before) => {
      if (now.phase !== before?.phase && !isLive(now)) void session.stored().then(refresh);
    });
    return session;
  }

  /** `keepsPlace` leaves the screens below, for the player to come back to. */
  async function open(
    find: () => Promise<Journal | 'busy' | null>,
    keepsPlace = false,
  ): Promise<void> {
    if (isOpening) return;
    isOpening = true;
    const journal = await Promise.resolve(navigation.get().session?.stored())
      .then(find)
      .finally(() => (isOpening = false));
    const { visit, go, replace, reset, home } = navigation.get();
    const isAtPlay = visit.route.screen === 'play';
    if (!journal || journal === 'busy') {
      if (!journal && isAtPlay) home();
      notify(journal ?? 'gone');
      return refresh();
    }
    const session = sessionFor(journal);
    const show = isAtPlay ? replace : keepsPlace ? go : reset;
    show({ screen: 'play', session });
    session.open();
  }

  const resume = (slot: string): Promise<void> => open(() => store.resume(slot));

  const preview = (plan: Plan): ReturnType<typeof deal> =>
    deal(plan, { ...profile.get(), today: today(), random });

  const service = map<GamesService>({
    saved: [],
    refresh,
    resume,
    preview,
    loadBot,
    start(plan) {
      const { game, info } = preview(plan);
      return open(() => store.begin(info, game, plan.from?.inputs), plan.from !== undefined);
    },
    sandbox(options) {
      const loop = createLoop(createGame(options), clock);
      feedback.followGame(loop);
      return loop;
    },
  });
  return service;
}
