import {
  createGame,
  LIMITS,
  OptionError,
  type GameOptions,
  type RulesName,
  type ModeName,
} from '../engine/index.ts';

export const NUMBERS = [
  'goal',
  'columns',
  'rows',
  'level',
  'speed',
  'obstacleRows',
  'spinnerChance',
  'previews',
] as const;

export type NumberName = (typeof NUMBERS)[number];

/** A custom game as its form holds it: numbers are still the text that was typed. */
export interface Draft extends Record<NumberName, string> {
  mode: Exclude<ModeName, 'campaign'>;
  rules: RulesName;
  hold: boolean;
  shadow: boolean;
}

export interface Fault {
  name: NumberName;
  range: readonly [number, number];
}

/** The engine allows fewer, for tests; a player needs room to think. */
const FEWEST_ROWS = 8;

/** The standard set-up of a mode under some rules, to start from. */
export function draftFor(mode: Draft['mode'], rules: RulesName): Draft {
  const game = createGame({ mode, rules });
  const { obstacleRows, spinnerChance } = game.snapshot();
  const values = { ...game.setup, obstacleRows, spinnerChance };
  const texts = Object.fromEntries(NUMBERS.map((name) => [name, String(values[name])]));
  return { ...(texts as Record<NumberName, string>), mode, rules, hold: values.hold, shadow: true };
}

export function optionsOf(draft: Draft): GameOptions {
  const numbers = NUMBERS.map((name) => [
    name,
    draft[name].trim() ? Number(draft[name].normalize('NFKC')) : NaN,
  ]);
  return { ...draft, ...Object.fromEntries(numbers) };
}

export function faultIn(options: GameOptions): Fault | null {
  const [rows, mostRows] = [options.rows!, LIMITS.rows[1]];
  if (!(Number.isInteger(rows) && rows >= FEWEST_ROWS && rows <= mostRows)) {
    return { name: 'rows', range: [FEWEST_ROWS, mostRows] };
  }
  try {
    createGame(options);
    return null;
  } catch (error) {
    if (!(error instanceof OptionError && error.range)) throw error;
    return { name: error.option as NumberName, range: error.range };
  }
}
