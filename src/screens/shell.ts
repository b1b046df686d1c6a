import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Choice, Mistake, Suggestion } from '../bot/index.ts';
import type { InstallOffer } from '../device/install.ts';
import type { Game, GameOptions, Listener, Replay, Snapshot } from '../engine/index.ts';
import type { Language, Phrase, Values } from '../locales/language.ts';
import type { NOTICES } from '../locales/notices.ts';
import type { GameInfo, Purpose, SavedGame } from '../player/game-info.ts';
import type { Progress } from '../player/progress.ts';
import type { Settings } from '../player/settings.ts';
import type { Outline } from '../render/board.ts';
import type { Look } from '../render/look.ts';
import type { LiveGame } from '../session/live-game.ts';
import type { Store } from '../storage/store.ts';

// What the screens know of the app. The app implements it, and the screens never import the app.

export type Notice = keyof typeof NOTICES;

/** A game that is about to start. Without a seed, it gets a fresh one. */
export interface Plan {
  options: GameOptions;
  purpose: Purpose;
  /** Marks carried over from another game. With `oneTouch` set, the options are final. */
  marks?: Partial<Omit<GameInfo, 'id' | 'purpose'>>;
  /** Play on from the end of this replay. */
  from?: Replay;
}

/** Something that a board can show as it changes. Each `on` returns a function that stops it. */
export interface Feed {
  readonly isRunning: boolean;
  snapshot(): Snapshot;
  /** Called at most once a frame, and only after a change. */
  onFrame(listener: (snapshot: Snapshot) => void): () => void;
  on(listener: Listener): () => void;
}

/** A game that runs in real time. */
export interface Loop extends Feed {
  readonly game: Game;
  readonly seat: LiveGame;
  /** `rate` is how many milliseconds of play pass in a real one. */
  start(rate?: number): void;
  stop(): void;
}

/** The game that the player is in. */
export interface Round {
  readonly loop: Loop;
  readonly info: GameInfo;
  readonly phase: 'countdown' | 'running' | 'paused' | 'ended';
  /** What the countdown shows. */
  readonly count: number;
  readonly hinted: Outline[];
  readonly isNewBest: boolean;
  pause(): void;
  /** Goes on after a pause or a passed level. */
  resume(): Promise<void>;
  hint(): Promise<void>;
  giveUp(): Promise<void>;
  replay(): Promise<Replay | null>;
}

export function isLive(round: Round | null): boolean {
  return round?.phase === 'running' || round?.phase === 'countdown';
}

/** The built-in player, which thinks in a worker. */
export interface Bot {
  choose(snapshot: Snapshot): Promise<Choice>;
  suggest(snapshot: Snapshot, count: number): Promise<Suggestion[]>;
  review(replay: Replay): Promise<Mistake[]>;
  /** Plays one side of a running loop until the function returned is called. */
  drive(loop: Loop, side: 'player' | 'rival', rate?: number): () => void;
}

export interface ShellState {
  settings: Settings;
  progress: Progress;
  /** Newest first. */
  saved: (SavedGame & { snapshot: Snapshot })[];
  round: Round | null;
  language: Language;
  look: Look;
  notices: Notice[];
  installOffer: InstallOffer;
  hasUpdate: boolean;
  hasCrashed: boolean;
}

export interface Shell extends Readonly<ShellState> {
  readonly store: Store;
  say(phrase: Phrase, values?: Values): string;
  go(screen: VNode): void;
  replace(screen: VNode): void;
  back(): void;
  home(): void;
  start(plan: Plan): Promise<void>;
  resume(slot: string): Promise<void>;
  /** The options that a plan would be played with, under the present settings. */
  optionsFor(plan: Plan): GameOptions;
  /** A game that is not saved, for lessons and for watching. */
  sandbox(options: GameOptions, isSilent?: boolean): Loop;
  bot(): Promise<Bot>;
  changeSettings(change: Partial<Settings>): void;
  markSeen(thing: string): void;
  /** Reads settings, progress and saved games again. */
  reload(): Promise<void>;
  notify(notice: Notice): void;
  dismiss(notice: Notice): void;
  install(): void;
  applyUpdate(): void;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  return useContext(ShellContext)!;
}
