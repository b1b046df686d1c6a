import { loadChunk } from '../device/chunks.ts';
import type { Bot, LoadBot } from '../session/bot.ts';

let loading: Promise<Bot> | undefined;

function startWorker(): Promise<Worker> {
  const worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.addEventListener('message', () => resolve(worker), { once: true });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error('The bot did not load.'));
    });
  });
}

async function connect(): Promise<Bot> {
  const { wrap } = await import('comlink');
  return wrap<Bot>(await startWorker());
}

/** The bot thinks in a worker, which starts when it is first needed. */
export const loadBot: LoadBot = () =>
  (loading ??= loadChunk(connect).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
