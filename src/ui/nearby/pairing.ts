import { map, type ReadableAtom } from 'nanostores';
import type { Peer } from '../../device/peer.ts';
import type { Cause } from '../../formats/failure.ts';
import { makePairingCode, parsePairingCode, type PairingCode } from '../../formats/pairing-code.ts';
import { makeCandidates, makeSdp, parseSdp } from '../../formats/sdp.ts';
import type { Words } from '../../locales/words.ts';
import type { Cancel, Clock } from '../../session/clock.ts';
import type { Wire } from '../../session/nearby/wire.ts';
import { wireOver } from './wire.ts';

export type Trouble = keyof Words['nearby']['troubles'];

export interface PairingState {
  /** The host shows its code and then reads one. The guest reads first. */
  step: 'preparing' | 'showing' | 'reading' | 'connecting' | 'failed';
  code: string;
  /** Why it failed, or what was wrong with the last code that was read. */
  trouble: Trouble | null;
}

/** Two phones that have found each other. */
export interface Link {
  wire: Wire;
  seed: number;
  isHost: boolean;
}

export interface Pairing {
  readonly state: ReadableAtom<PairingState>;
  readonly isHost: boolean;
  /** Makes the host's code. */
  offer(id: number): Promise<void>;
  /** The host may go to and fro. */
  turnTo(step: 'showing' | 'reading'): void;
  read(text: string): Promise<void>;
  /** Does nothing to a link that has been made. */
  cancel(): void;
}

interface PairingParts {
  isHost: boolean;
  clock: Clock;
  openPeer(): Peer;
  onLinked(link: Link): void;
}

const OFFER_MS = 300_000;
/** The guest cannot tell when its code is read, and that may take a trip through a chat. */
const ANSWER_MS = 120_000;
const CONNECTING_MS = 20_000;

const TROUBLES: Partial<Record<Cause, Trouble>> = {
  foreign: 'foreign',
  tooBig: 'foreign',
  newer: 'version',
};

/** Takes one phone through the exchange of codes. Every wait ends in a link or a trouble. */
export function createPairing({ isHost, clock, openPeer, onLinked }: PairingParts): Pairing {
  const state = map<PairingState>({
    step: isHost ? 'preparing' : 'reading',
    code: '',
    trouble: null,
  });
  let peer: Peer | undefined;
  let id = 0;
  let hasMet = false;
  let isOver = false;
  let cancelWait: Cancel | undefined;

  function cancel(): void {
    if (!isOver) peer?.close();
    isOver = true;
    cancelWait?.();
  }

  function fail(trouble: Trouble): void {
    if (!isOver) state.set({ step: 'failed', code: '', trouble });
    cancel();
  }

  function wait(step: PairingState['step'], ms: number, trouble: Trouble): void {
    if (isOver) return;
    cancelWait?.();
    cancelWait = clock.after(ms, () => fail(trouble));
    state.set({ ...state.get(), step, trouble: null });
  }

  async function show(type: PairingCode['type']): Promise<void> {
    const contact = parseSdp(await peer!.describe());
    if (contact.addresses.length === 0) return fail('noNetwork');
    state.setKey('code', makePairingCode({ ...contact, type, id }));
    if (isHost) wait('showing', OFFER_MS, 'expired');
    else wait('showing', ANSWER_MS, 'unreachable');
  }

  async function meet(theirs: PairingCode): Promise<void> {
    const met = (peer ??= openPeer());
    id = theirs.id;
    if (isHost) wait('connecting', CONNECTING_MS, 'unreachable');
    await met.meet(theirs.type, makeSdp(theirs, !isHost));
    met.tryAddresses(makeCandidates(theirs, 0));
    if (!isHost) await show('answer');
    void met.opened.then(() => {
      if (isOver) return;
      isOver = true;
      cancelWait?.();
      onLinked({ wire: wireOver(met, theirs, clock), seed: id, isHost });
    });
  }

  function troubleWith(theirs: PairingCode): Trouble | null {
    if (makePairingCode(theirs) === state.get().code) return 'ownCode';
    if (theirs.type !== (isHost ? 'answer' : 'offer')) return 'sameRole';
    return isHost && theirs.id !== id ? 'stale' : null;
  }

  return {
    state,
    isHost,
    cancel,
    async offer(given) {
      if (isOver) return;
      id = given;
      try {
        peer = openPeer();
        await show('offer');
      } catch {
        fail('unsupported');
      }
    },
    turnTo: (step) => state.set({ ...state.get(), step, trouble: null }),
    async read(text) {
      if (hasMet || isOver) return;
      const parsed = parsePairingCode(text);
      if (!parsed.ok) return state.setKey('trouble', TROUBLES[parsed.failure.cause] ?? 'damaged');
      const trouble = troubleWith(parsed.value);
      if (trouble) return state.setKey('trouble', trouble);
      hasMet = true;
      await meet(parsed.value).catch(() => fail('unsupported'));
    },
  };
}
