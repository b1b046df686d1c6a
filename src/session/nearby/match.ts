import { map, type ReadableAtom } from 'nanostores';
import { diceFor, type Replay } from '../../engine/index.ts';
import type { Clock } from '../clock.ts';
import type { Loop } from '../loop.ts';
import { startHeartbeat } from './heartbeat.ts';
import { createRound, type Round, type Verdict } from './round.ts';
import { COUNT_FROM, createRunner } from './runner.ts';
import type { Closing, Hold, Report, Wire } from './wire.ts';

export const WINS_NEEDED = 2;

export type PauseReason = Hold | 'friendPaused' | 'friendAway';

export interface MatchState {
  /** Counted from 0, through every rematch. */
  round: number;
  /** The player's wins and the friend's, with this round's once it has a verdict. */
  won: [number, number];
  /** What the countdown shows, or 0. */
  count: number;
  pause: PauseReason | null;
  verdict: Verdict | null;
  /** Who wants the next round. Before the first one, who has stopped pausing. */
  isReady: boolean;
  isFriendReady: boolean;
  hasBegun: boolean;
  closed: Closing | null;
}

export interface MatchParts {
  wire: Wire;
  clock: Clock;
  /** The same on both phones. */
  seed: number;
  /** True on one of the two. */
  isHost: boolean;
  /** Is given each round once, when it is decided or broken off. */
  keep(replay: Replay): void;
}

/** Rounds and rematches against another phone. It opens paused on both. */
export interface NearbyMatch {
  readonly state: ReadableAtom<MatchState>;
  readonly round: Round;
  readonly loop: Loop;
  setPaused(isPaused: boolean): void;
  /** The phone is locked, or shows something else. */
  setAway(isAway: boolean): void;
  /** Asks for the next round, or a rematch. */
  goOn(): void;
  leave(): void;
}

const FRESH = { count: COUNT_FROM, verdict: null, isReady: false, isFriendReady: false };

export function startMatch({ wire, clock, seed, isHost, keep }: MatchParts): NearbyMatch {
  const state = map<MatchState>({
    ...FRESH,
    round: 0,
    won: [0, 0],
    pause: 'paused',
    hasBegun: false,
    closed: null,
  });
  const change = (part: Partial<MatchState>): void => state.set({ ...state.get(), ...part });
  const onCount = (count: number): void => change({ count, pause: null, hasBegun: true });
  let round = deal(0);
  let runner = createRunner(round, clock, onCount);
  let [isPaused, isAway] = [true, false];
  let theirHold: Hold | null = 'paused';

  function deal(number: number): Round {
    const dice = diceFor(seed, number, 'kinds');
    return createRound(dice(0, 2 ** 32), dice(1, 2) === Number(isHost));
  }

  function ownHold(): Hold | null {
    if (isAway) return 'away';
    if (isPaused) return 'paused';
    return heartbeat.isSilent ? 'link' : null;
  }

  function reasonToPause(): PauseReason | null {
    // A friend who has topped out has told all there is to know.
    const isAlone = round.theirs.status !== 'playing' && !state.get().verdict;
    if (isAway || isPaused) return ownHold();
    if (isAlone) return null;
    if (theirHold === 'away') return 'friendAway';
    if (heartbeat.isSilent || theirHold === 'link') return 'link';
    return theirHold && 'friendPaused';
  }

  function conclude(verdict: Verdict): void {
    const [own, other] = state.get().won;
    runner.setGoing(false);
    isPaused = false;
    keep(round.replay());
    change({ verdict, won: verdict.status === 'won' ? [own + 1, other] : [own, other + 1] });
  }

  function beginNextRound(): void {
    const { round: last, won } = state.get();
    round = deal(last + 1);
    runner = createRunner(round, clock, onCount);
    change({ ...FRESH, round: last + 1, won: won.includes(WINS_NEEDED) ? [0, 0] : won });
  }

  function update(): void {
    if (state.get().closed) return;
    runner.loop.pieceAt(clock.now());
    const verdict = !state.get().verdict && round.verdict();
    if (verdict) conclude(verdict);
    if (state.get().isReady && state.get().isFriendReady) beginNextRound();
    const pause = reasonToPause();
    runner.setGoing(!pause && !state.get().verdict && round.own.status === 'playing');
    state.setKey('pause', pause);
  }

  function onReport(report: Report): void {
    theirHold = report.hold;
    if (report.round === state.get().round + 1 && state.get().isReady) beginNextRound();
    if (report.round > state.get().round) return close('fault');
    if (report.round === state.get().round) {
      runner.loop.pieceAt(clock.now());
      try {
        round.hear(report);
      } catch {
        return close('fault');
      }
      state.setKey('isFriendReady', state.get().hasBegun ? report.isReady : !report.hold);
    }
    update();
  }

  function makeReport(): Report {
    const { round: number, isReady } = state.get();
    return { round: number, isReady, hold: ownHold(), ...round.takeNews() };
  }

  function close(why: Closing): void {
    if (state.get().closed) return;
    runner.setGoing(false);
    heartbeat.stop();
    if (!state.get().verdict) keep(round.replay());
    change({ closed: why });
  }

  /** At once, because a phone that is being locked may not live to its next beat. */
  function tell(): void {
    update();
    heartbeat.report();
  }

  const heartbeat = startHeartbeat(wire, clock, {
    onBeat: update,
    makeReport,
    onReport,
    onClosed: close,
  });

  return {
    state,
    get round() {
      return round;
    },
    get loop() {
      return runner.loop;
    },
    setPaused(value) {
      isPaused = value;
      tell();
    },
    setAway(value) {
      isAway = value;
      tell();
    },
    goOn() {
      if (state.get().verdict) state.setKey('isReady', true);
      tell();
    },
    leave() {
      tell();
      close('left');
    },
  };
}
