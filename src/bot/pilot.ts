import { diceFor, type Action, type Cell, type Dice, type Snapshot } from '../engine/index.ts';
import { keyOf, placements, usesHold, type Choice, type Placement } from './placements.ts';
import { timeFor, type Profile } from './profiles.ts';
import { arrives } from './rehearsal.ts';
import { ranked } from './search.ts';

/** Press `action` now, unless it is null, let `wait` milliseconds of the game pass, and ask again. */
export interface Step {
  action: Action | null;
  wait: number;
}

export interface Pilot {
  next(snapshot: Snapshot): Step;
}

/** However slow a player is, it never dawdles longer than this plus half of the piece's fall. */
const HURRIED_REACTION = 250;
/** Where nothing falls, a spinner could outrun slow hands for ever. This many presses end that. */
const MOST_PRESSES = 200;

function reactionTime({ react }: Profile, { piece, landing, fallMicros }: Snapshot): number {
  if (fallMicros === null) return react;
  const fall = ((landing![0]![1] - piece!.cells[0]![1]) * fallMicros) / 1000;
  return Math.min(react, HURRIED_REACTION + Math.floor(fall / 2));
}

/** Where the same shape lands a column to one side, if it can. */
function beside(meant: Placement, options: Placement[], side: number): Placement | undefined {
  const outline = (cells: Cell[], dx: number): number =>
    keyOf(cells.map(([x, y]) => [x + dx, y - cells[0]![1]]));
  return options.find(({ cells }) => outline(cells, 0) === outline(meant.cells, side));
}

/** The best placement that there is time to reach, or a slip from it. */
function aim(snapshot: Snapshot, profile: Profile, dice: Dice): Choice {
  const options = ranked(snapshot, profile);
  const isInReach = (option: Choice): boolean =>
    usesHold(option) || arrives(snapshot, option, (action) => timeFor(profile, action));
  const meant = options.find(isInReach) ?? options[0]!;
  const roll = dice(snapshot.serial, 200);
  if (usesHold(meant) || roll >= 2 * profile.slips) return meant;
  const side = roll % 2 === 0 ? 1 : -1;
  return beside(meant, options, side) ?? beside(meant, options, -side) ?? meant;
}

/** The plan if it still holds, or else a new route to its cells, if there is one. */
function mended(snapshot: Snapshot, plan: Choice): Choice | undefined {
  if (arrives(snapshot, plan, () => 0)) return plan;
  const target = keyOf(plan.cells);
  return placements({ ...snapshot, canHold: false }).find(({ cells }) => keyOf(cells) === target);
}

/** A player that takes time. Its slips follow from `seed`. */
export function createPilot(profile: Profile, seed: number): Pilot {
  // No game has a level 0, so these dice are not those of any deal.
  const dice = diceFor(seed, 0, 'kinds');
  let serial: number | null = null;
  let plan: Choice | undefined;
  let presses = 0;
  let obstacleRows = 0;

  /** Rows that rise under a piece carry its target up with them. */
  function risen(target: Choice, snapshot: Snapshot): Choice {
    const rows = snapshot.obstacleRows - obstacleRows;
    return { ...target, cells: target.cells.map(([x, y]) => [x, y - rows]) };
  }

  return {
    next(snapshot) {
      if (!snapshot.piece) {
        return {
          action: snapshot.status === 'levelPassed' ? 'confirm' : null,
          wait: profile.press,
        };
      }
      if (snapshot.serial !== serial) {
        serial = snapshot.serial;
        plan = undefined;
        presses = 0;
        return { action: null, wait: reactionTime(profile, snapshot) };
      }
      if (++presses > MOST_PRESSES) return { action: 'drop', wait: profile.press };
      const route =
        (plan && mended(snapshot, risen(plan, snapshot))) ?? aim(snapshot, profile, dice);
      const [action, ...actions] = route.actions as [Action, ...Action[]];
      plan = action === 'hold' ? undefined : { ...route, actions };
      obstacleRows = snapshot.obstacleRows;
      return { action, wait: timeFor(profile, action) };
    },
  };
}
