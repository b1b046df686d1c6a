import type { Replay } from '../engine/index.ts';
import { showsClock } from '../screens/figures.ts';
import { isLive, type Bot, type Round } from '../screens/shell.ts';
import type { Journal } from '../storage/store.ts';
import type { Feedback } from './feedback.ts';
import { createLoop } from './loop.ts';

const COUNT_FROM = 3;
const COUNT_MS = 400;

/** What a round needs from the rest of the app. */
export interface Host {
  feedback: Feedback;
  bot(): Promise<Bot>;
  onChange(): void;
  /** The game has been written down, and another tab may take it. */
  onLeft(): void;
  /** Another tab is playing this game, or has moved it on. */
  onRefused(reason: 'busy' | 'stale'): void;
  /** Keeps what the game has earned so far, and says whether that is a new best. */
  keepResult(): Promise<boolean>;
}

type View = Pick<Round, 'phase' | 'count' | 'hinted' | 'isNewBest'>;

/** Takes a saved game through its countdowns, pauses and endings. It starts out at rest. */
export function createRound(journal: Journal, host: Host): Round & { open(): void } {
  const { game, info } = journal;
  const loop = createLoop(game, { showsClock: showsClock(game.setup.mode), onLate: pause });
  let countdown = 0;
  let stopRival: (() => void) | undefined;
  /** Storage is asked one thing at a time, so a double tap cannot claim or finish twice. */
  let errand: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => {
    const done = errand.then(work);
    errand = done;
    return done;
  };

  function change(view: Partial<View>): void {
    Object.assign(round, view);
    host.feedback.setPlaying(isLive(round));
    host.onChange();
  }

  function count(left: number): void {
    host.feedback.play(left > 0 ? 'count' : 'go');
    change({ phase: left > 0 ? 'countdown' : 'running', count: left });
    if (left > 0) countdown = window.setTimeout(count, COUNT_MS, left - 1);
    else run();
  }

  function run(): void {
    loop.start();
    if (!game.rival) return;
    void host.bot().then((bot) => {
      stopRival?.();
      if (loop.isRunning) stopRival = bot.drive(loop, 'rival');
    });
  }

  function halt(): void {
    clearTimeout(countdown);
    stopRival?.();
    loop.stop();
  }

  function pause(): void {
    if (!isLive(round)) return;
    halt();
    // At once, not in turn: the page may be closing.
    const left = journal.leave();
    change({ phase: 'paused' });
    void inTurn(() => left.then(host.onLeft));
  }

  /** The result is kept before the save goes, so that a crash between the two loses neither. */
  async function conclude(): Promise<void> {
    const isNewBest = await host.keepResult();
    await (game.status === 'levelPassed' ? journal.leave() : journal.finish());
    change({ isNewBest });
    host.onLeft();
  }

  function end(): void {
    halt();
    journal.write();
    change({ phase: 'ended', hinted: [], isNewBest: false });
    void inTurn(conclude);
  }

  async function claim(): Promise<boolean> {
    const answer = await journal.claim();
    if (answer !== 'ours') host.onRefused(answer);
    return answer === 'ours';
  }

  function begin(): void {
    count(COUNT_FROM);
    if (document.hidden) pause();
  }

  const canGoOn = (): boolean =>
    round.phase === 'paused' || (round.phase === 'ended' && game.status === 'levelPassed');

  async function hint(): Promise<void> {
    const asked = game.snapshot();
    if (!asked.piece || !isLive(round)) return;
    info.assisted = true;
    journal.write();
    const { cells } = await (await host.bot()).choose({ ...asked, canHold: false });
    if (game.snapshot().serial === asked.serial) change({ hinted: [{ cells }] });
  }

  game.on((event) => {
    host.feedback.react(event, game);
    const { type } = event;
    if (type === 'levelPassed' || type === 'won' || type === 'over') end();
    if (type === 'appeared') journal.write();
    if ((type === 'appeared' || type === 'rose') && round.hinted.length > 0) change({ hinted: [] });
  });

  const round: Round & { open(): void } = {
    loop,
    info,
    phase: 'paused',
    count: 0,
    hinted: [],
    isNewBest: false,
    pause,
    hint,
    open: () => (game.status === 'playing' ? begin() : end()),
    resume: () =>
      inTurn(async () => {
        if (!canGoOn() || !(await claim())) return;
        game.press('confirm');
        begin();
      }),
    giveUp: () =>
      inTurn(async () => {
        if (round.phase === 'paused' && (await claim())) end();
      }),
    replay: (): Promise<Replay | null> => inTurn(() => journal.replay()),
  };
  return round;
}
