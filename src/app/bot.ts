import type { Snapshot } from '../engine/index.ts';
import type { Bot, Loop } from '../screens/shell.ts';
import type { Jobs } from './bot-worker.ts';

const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });

/** The worker answers in the order in which it was asked. */
const waiting: ((answer: never) => void)[] = [];
worker.onmessage = ({ data }) => waiting.shift()?.(data as never);
worker.onerror = () => reportError(new Error('The bot has stopped.'));

function ask<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  worker.postMessage([name, args]);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Whether a move that was chosen for one picture is still sound in the other. */
function isSameQuestion(a: Snapshot, b: Snapshot): boolean {
  return a.serial === b.serial && a.piece?.state === b.piece?.state && a.piece?.x === b.piece?.x;
}

function drive(loop: Loop, side: 'player' | 'rival', rate = 1): () => void {
  const { game, seat } = loop;
  const hands = (side === 'rival' && game.rival) || game;
  let timer: number | undefined;
  let isDriving = true;

  function look(): Snapshot | null {
    return isDriving && seat.pieceAt(performance.now()) ? hands.snapshot() : null;
  }

  async function steer(): Promise<void> {
    const seen = look();
    if (!seen) return;
    const { action, wait } = await ask('steer', side, seen);
    const now = look();
    if (!now) return;
    if (!isSameQuestion(seen, now)) return steer();
    if (action) hands.press(action);
    if (isDriving) timer = window.setTimeout(steer, wait / rate);
  }

  void ask('seatPilot', side, game.setup.strength, (game.setup.seed + game.time) >>> 0);
  void steer();
  return () => {
    isDriving = false;
    clearTimeout(timer);
  };
}

export const bot: Bot = {
  choose: (snapshot) => ask('choose', snapshot),
  suggest: (snapshot, count) => ask('suggest', snapshot, count),
  review: (replay) => ask('review', replay),
  drive,
};
