import { atom, type ReadableAtom } from 'nanostores';
import type { Suggestion } from '../bot/index.ts';
import type { LoadBot } from './bot.ts';
import type { Cancel, Clock } from './clock.ts';
import type { Loop } from './loop.ts';

export interface Offer {
  /** The position that the places were found for. Empty once one is taken. */
  position: string;
  /** How many better places have been passed over. */
  skipped: number;
  places: Suggestion[];
}

/** One-touch play: the piece waits, and the player picks one of a few good places for it. */
export interface OneTouch {
  readonly offer: ReadableAtom<Offer>;
  /** Offers places for each piece from now on. */
  start(): Cancel;
  take(place: Suggestion | undefined): void;
  showMore(): void;
}

const AT_A_TIME = 3;

export function createOneTouch(loop: Loop, loadBot: LoadBot, clock: Clock): OneTouch {
  const offer = atom<Offer>({ position: '', skipped: 0, places: [] });
  let asked = '';

  function position(): string {
    const { serial, obstacleRows, status } = loop.snapshot();
    return `${serial} ${obstacleRows} ${status}`;
  }
  const isCurrent = (): boolean => offer.get().position === position();

  async function ask(toSkip: number): Promise<void> {
    const snapshot = loop.snapshot();
    const question = (asked = position());
    const all = snapshot.piece ? await (await loadBot()).suggest(snapshot, toSkip + AT_A_TIME) : [];
    if (question !== position()) return;
    const skipped = toSkip < all.length ? toSkip : 0;
    offer.set({ position: question, skipped, places: all.slice(skipped, skipped + AT_A_TIME) });
  }

  function follow(): void {
    if (asked !== position()) void ask(0);
  }

  return {
    offer,
    start() {
      follow();
      return loop.onFrame(follow);
    },
    take(place) {
      const now = clock.now();
      if (!place || !loop.pieceAt(now) || !isCurrent()) return;
      offer.set({ ...offer.get(), position: '' });
      for (const action of place.actions) loop.press(action, now);
    },
    showMore() {
      if (isCurrent()) void ask(offer.get().skipped + AT_A_TIME);
    },
  };
}
