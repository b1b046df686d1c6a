import { CATALOG, MODE_NAMES } from '../catalog/index.ts';
import {
  createGame,
  LIMITS,
  MODES,
  OptionError,
  type GameOptions,
  type ModeName,
  type RulesName,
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
export interface CustomForm extends Record<NumberName, string> {
  mode: ModeName;
  rules: RulesName;
  hold: boolean;
  shadow: boolean;
}

export const CUSTOM_MODES = MODE_NAMES.filter((mode) => CATALOG[mode].customGoal !== undefined);

interface Fault {
  name: NumberName;
  range: readonly [number, number];
}

/** The engine allows fewer, for tests; a player needs room to think. */
const FEWEST_ROWS = 8;

/** The standard set-up of a mode under some rules, to start from. */
export function formFor(mode: ModeName, rules = MODES[mode].rules): CustomForm {
  const game = createGame({ mode, rules });
  const { obstacleRows, spinnerChance } = game.snapshot();
  const values = { ...game.setup, obstacleRows, spinnerChance };
  const texts = Object.fromEntries(NUMBERS.map((name) => [name, String(values[name])]));
  return { ...(texts as Record<NumberName, string>), mode, rules, hold: values.hold, shadow: true };
}

export function optionsOf(form: CustomForm): GameOptions {
  const numbers = NUMBERS.map((name) => [
    name,
    form[name].trim() ? Number(form[name].normalize('NFKC')) : NaN,
  ]);
  return { ...form, ...Object.fromEntries(numbers) };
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
