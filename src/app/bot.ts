import { loadChunk } from '../device/chunks.ts';
import type { Bot, LoadBot } from '../session/bot.ts';
import type { SessionParts } from '../session/session.ts';
import type { BotParts } from './bot-link.ts';

let loading: Promise<Bot> | undefined;

const loadLink = (): Promise<typeof import('./bot-link.ts')> => import('./bot-link.ts');

/** The bot starts when it is first needed. */
export const loadBot: LoadBot = () =>
  (loading ??= loadChunk(async () => (await loadLink()).connect()).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));

/** Rejects if a game needs some, and they cannot be fetched now. */
export async function loadBotParts(played: Pick<SessionParts, 'game' | 'info'>): Promise<BotParts> {
  const isNeeded = played.game.rival ?? played.info.oneTouch;
  return isNeeded ? (await loadChunk(loadLink)).botPartsFor(played, loadBot) : {};
}
