import { cellsMarked, EARTH, GEM, type Board } from '../board.ts';
import type { Design, StarLimits } from '../design.ts';
import { finish, winAtGoal } from '../ending.ts';
import { OptionError } from '../option-error.ts';
import type { Setup } from '../options.ts';
import { stretched } from '../pace.ts';
import { KINDS } from '../pieces.ts';
import { raiseStack } from '../rising.ts';
import { fromBags } from '../rules/bags.ts';
import { TUNING } from '../rules/classic/tuning.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Play, StateWith } from '../state.ts';
import type { GoalProgress, Mode } from './mode.ts';

export interface Tally {
  /** Rows of the flood, and the gems that they brought. */
  risen: number;
  gemsRisen: number;
  /** Clears that were large enough for the goal. */
  clears: number;
}

const SECOND = 1000;

const count = (board: Board, mark: string): number => cellsMarked(board, mark).length;

function progress({ setup, board, lines, pieces, own }: StateWith<Tally>): GoalProgress {
  const { goal, board: designed } = setup.design!;
  const first = setup.start?.board ?? designed;
  switch (goal.type) {
    case 'gems': {
      const done = count(first, GEM) + own.gemsRisen - count(board, GEM);
      return { unit: 'gems', done, of: goal.count ?? count(first, GEM) };
    }
    case 'earth': {
      const of = count(first, EARTH);
      return { unit: 'earth', done: of - count(board, EARTH), of };
    }
    case 'rows':
      return { unit: 'lines', done: lines, of: goal.count, piecesLeft: goal.pieces - pieces };
    case 'flood':
      return { unit: 'flood', done: own.risen, of: goal.count };
    case 'clear':
      return { unit: 'clears', done: own.clears, of: goal.count, atOnce: goal.rows };
  }
}

function floodWait(setup: Setup): number | null {
  const { flood } = setup.design!;
  return flood && setup.speed > 0 ? stretched(setup, flood.seconds * SECOND) : null;
}

function raiseFlood(play: Play<StateWith<Tally>>): void {
  const { own, setup } = play.state;
  const { rows } = setup.design!.flood!;
  const row = rows[own.risen % rows.length]!;
  const { board } = play.state;
  raiseStack(play, 1, row);
  if (play.state.board === board) return;
  own.risen++;
  own.gemsRisen += count([row], GEM);
  winAtGoal(play);
}

function rulesFor(rules: RuleSet, { spinEvery, fall, beat }: Design): RuleSet {
  return {
    ...rules,
    deal: fromBags,
    fallMicros: () => fall * 1000,
    lockDelay: () => Math.max(TUNING.shortestLockDelay, fall),
    beat: () => beat,
    spinnerChance: () => Math.round(100 / spinEvery),
    isSpinner(kinds, index) {
      const place = index % KINDS.length;
      let turnable = ((index - place) / KINDS.length) * (KINDS.length - 1);
      for (let at = index - place; at <= index; at++) if (fromBags(kinds, at) !== 'O') turnable++;
      return turnable % spinEvery === 0;
    },
  };
}

/** One designed level, with the drill. Its `design` is part of its set-up. */
export const journey: Mode<Tally> = {
  rules: 'classic',
  since: 2,
  defaults: { previews: 3, hold: true, drill: true },
  topLevel: 999,
  own: {
    initial: () => ({ risen: 0, gemsRisen: 0, clears: 0 }),
    isSound: (own) =>
      ['risen', 'gemsRisen', 'clears'].every((name) => {
        const value = Object(own)[name];
        return Number.isSafeInteger(value) && value >= 0;
      }),
  },
  check({ design, rules }) {
    if (!design) throw new OptionError('design', 'a level', design);
    if (rules !== 'classic') throw new OptionError('rules', 'classic in this mode', rules);
  },
  adapt: (rules, { design }) => rulesFor(rules, design!),
  stack: ({ design }) => design!.board,
  progress,
  starLimits(setup) {
    const { pieces, rows, seconds } = setup.design!.stars;
    const limits: StarLimits = rows ? { rows: [...rows] } : { pieces: [...pieces!] };
    // Where the piece waits, time is no measure of skill.
    if (seconds && setup.speed > 0) limits.seconds = stretched(setup, seconds);
    return limits;
  },
  firstAlarm: floodWait,
  onAlarm(play) {
    play.state.alarm = play.state.time + floodWait(play.state.setup)!;
    raiseFlood(play);
  },
  onFixed(play, { rows }) {
    const { state } = play;
    const { goal, flood } = state.setup.design!;
    if (goal.type === 'clear' && rows >= goal.rows) state.own.clears++;
    winAtGoal(play);
    if (progress(state).piecesLeft === 0) finish(play, 'over');
    const isFloodDue = flood && state.setup.speed === 0 && state.pieces % flood.pieces === 0;
    if (isFloodDue && state.status === 'playing') raiseFlood(play);
  },
};
