// All of the page's side of the bot. It loads when a game or a screen first needs it.
import { wrap } from 'comlink';
import { clock } from '../device/clock.ts';
import { botOpponent, type Bot, type LoadBot } from '../session/bot.ts';
import { createOneTouch } from '../session/one-touch.ts';
import type { SessionParts } from '../session/session.ts';

export type BotParts = Pick<SessionParts, 'opponent' | 'createOneTouch'>;

/** The bot thinks in a worker. */
export function connect(): Promise<Bot> {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Worker>((resolve, reject) => {
    worker.addEventListener('message', () => resolve(worker), { once: true });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error('The bot did not load.'));
    });
  }).then((started) => wrap<Bot>(started));
}

/** The parts of a session that the bot plays: the other board, or the places of one-touch play. */
export function botPartsFor(
  { game, info }: Pick<SessionParts, 'game' | 'info'>,
  loadBot: LoadBot,
): BotParts {
  return {
    opponent:
      game.rival && game.setup.strength > 0 ? botOpponent(loadBot, 'rival', clock) : undefined,
    createOneTouch: info.oneTouch ? (loop) => createOneTouch(loop, loadBot, clock) : undefined,
  };
}
