import type { Game, Replay } from '../engine/index.ts';
import { codeOf, inputOf } from '../formats/input-code.ts';
import { slotOf, type GameInfo } from '../player/game-info.ts';
import type { Database } from './database.ts';
import { HEADS, headTask, isOvertaken, readSlot, type Head, type Stamp } from './head.ts';
import { lockSlot, type Release } from './lock.ts';
import { CHUNK_LENGTH, logKey, readCodes, type Log } from './log.ts';
import { recoverStashes, stash, unstash } from './stash.ts';

export type Claim = 'ours' | 'busy' | 'stale';

/** Keeps one game in its slot. It hears the game's inputs by itself. */
export interface Journal {
  readonly game: Game;
  readonly info: GameInfo;
  readonly slot: string;
  /** Stashes at once, and stores soon. Calls that come while a write is under way make one more. */
  write(): void;
  /** Saves at once and lets the slot go. Does nothing unless the slot is claimed. */
  leave(): Promise<void>;
  /** Takes the slot back. It is stale if another tab has moved it on, or the game is finished. */
  claim(): Promise<Claim>;
  /** Null if part of the log is lost. */
  replay(): Promise<Replay | null>;
  /** Moves the game from its slot to the history, unless another tab has it. */
  finish(): Promise<void>;
}

export interface Opening {
  game: Game;
  info: GameInfo;
  log: Log | null;
  /** The slot's revision when it was read. */
  base: number;
  release: Release;
}

export async function loadSlot(database: Database, slot: string): Promise<Stamp | undefined> {
  await recoverStashes(database);
  const key = HEADS + slot;
  return (await database.perform({ reads: [key], run: (records) => readSlot(records, key) })).value;
}

export function openJournal(database: Database, opening: Opening): Journal {
  const { game, info, base } = opening;
  const slot = slotOf(info, game.setup.mode);
  const writer = Math.random().toString(36).slice(2);
  const copyOf = (log: Log | null): Log | null => log && { ...log, tail: [...log.tail] };
  const log = copyOf(opening.log);
  let release: Release | null = opening.release;
  let revision = base;
  let ended = false;
  /** Writes, claims and releases happen one after another. */
  let turn: Promise<unknown> = Promise.resolve();

  function inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const done = turn.then(step);
    turn = done;
    return done;
  }

  game.on((event) => {
    if (event.type === 'input') log?.tail.push(codeOf(event.input));
  });

  const takeHead = (): Head => ({
    revision: ++revision,
    writer,
    savedAt: Date.now(),
    base,
    info: { ...info },
    save: game.save(),
    log: copyOf(log),
    ended,
  });

  async function store(head: Head): Promise<void> {
    const { value: isTaken, trouble } = await database.perform(headTask(head, writer));
    if (trouble) return;
    unstash(head);
    if (!isTaken || !log || !head.log) return;
    // Only now is it safe to forget the inputs that went into chunks.
    const chunks = head.log.chunks + Math.floor(head.log.tail.length / CHUNK_LENGTH);
    log.tail.splice(0, (chunks - log.chunks) * CHUNK_LENGTH);
    log.chunks = chunks;
  }

  async function leave(): Promise<void> {
    const letGo = release;
    if (!letGo) return void (await turn);
    release = null;
    const head = takeHead();
    stash(head);
    await inTurn(() => store(head).then(letGo));
  }

  async function claim(): Promise<Claim> {
    if (ended) return 'stale';
    const letGo = release ?? (await lockSlot(slot));
    if (!letGo) return 'busy';
    const wasHeld = release !== null;
    const isStale = isOvertaken({ writer, base }, await loadSlot(database, slot));
    if (!wasHeld && isStale) await letGo();
    else if (!wasHeld) release = letGo;
    return isStale ? 'stale' : 'ours';
  }

  return {
    game,
    info,
    slot,
    leave,
    claim: () => inTurn(claim),
    write() {
      if (!release) return;
      const head = takeHead();
      stash(head);
      void inTurn(async () => {
        const isLatest = head.revision === revision;
        if (isLatest) await store(head);
      });
    },
    async replay() {
      const { setup: options, time } = game;
      const soFar = copyOf(log);
      const { value: codes } = await database.perform({
        reads: [logKey(info.id)],
        run: (records) => readCodes(records, info.id, soFar),
      });
      return codes && { options, inputs: codes.map(inputOf), time };
    },
    async finish() {
      if (!release && (await inTurn(claim)) !== 'ours') return;
      ended = true;
      await leave();
      // Trimming can wait for another day if its code cannot be loaded now.
      import('./cap.ts').then(({ capTask }) => database.perform(capTask)).catch(() => {});
    },
  };
}
