import { strFromU8, strToU8 } from 'fflate';
import { withStandardRules } from '../catalog/index.ts';
import {
  createGame,
  LIMITS,
  OptionError,
  RULES_VERSION,
  type GameOptions,
  type Setup,
} from '../engine/index.ts';
import { makeBase64, parseBase64 } from './base64.ts';
import { attempt, excerptOf, refuse, refuseNewer } from './failure.ts';
import { parseJson } from './json.ts';

// A game's options as `name=value&…`, with only what differs from the mode's standard.

const FIRST_VERSION = 1;
const SWITCHES = ['hold', 'shadow'];
const SWITCH_VALUES = new Map([
  ['0', false],
  ['1', true],
  ['false', false],
  ['true', true],
]);

/** The seed comes last, so that a link ends in a digit. */
export const OPTION_NAMES = [
  ...['mode', 'rules', 'start', ...Object.keys(LIMITS), ...SWITCHES].filter(
    (name) => name !== 'seed',
  ),
  'seed',
] as (keyof Setup)[];

/** The options of `setup` that differ from its mode's standard, apart from mode and seed. */
export function departuresOf(setup: Setup): GameOptions {
  const { mode, rules, seed, version } = setup;
  const standard = {
    ...createGame({ mode, rules, seed, version }).setup,
    rules: withStandardRules({ mode }).rules,
  };
  const names = OPTION_NAMES.filter((name) => setup[name] !== standard[name]);
  return Object.fromEntries(names.map((name) => [name, setup[name]]));
}

function makeValue(value: Setup[keyof Setup]): string | number | undefined {
  if (typeof value === 'object') return makeBase64(strToU8(JSON.stringify(value)));
  return typeof value === 'boolean' ? Number(value) : value;
}

export function makeQuery(options: GameOptions): string {
  const { setup } = createGame(options);
  const isCampaign = setup.mode === 'campaign' && setup.rules === 'classic';
  const written: GameOptions = {
    ...departuresOf(setup),
    ...(isCampaign ? { level: setup.level } : { mode: setup.mode }),
    ...(setup.version !== FIRST_VERSION && { version: setup.version }),
    ...(options.seed !== undefined && { seed: setup.seed }),
  };
  return OPTION_NAMES.filter((name) => name in written)
    .map((name) => `${name}=${makeValue(written[name])}`)
    .join('&');
}

/** What cannot be read stays text, for the engine to refuse by name. */
function parseValue(name: string, text: string): unknown {
  if (name === 'start') {
    const start = attempt(() => parseJson(strFromU8(parseBase64(text))));
    return start.ok ? start.value : text;
  }
  if (SWITCHES.includes(name)) return SWITCH_VALUES.get(text) ?? text;
  return /^\d+$/.test(text) ? Number(text) : text;
}

function refuseOption({ option: name, message, range }: OptionError, text = ''): never {
  refuse('option', `This game cannot be played: ${message}.`, {
    name,
    value: excerptOf(text),
    range,
  });
}

/** Options that the engine accepts, with mode, rules and version filled in. */
export function parseQuery(query: string, leastRows: number = LIMITS.rows[0]): GameOptions {
  const parameters = new URLSearchParams(query);
  const given: GameOptions = Object.fromEntries(
    OPTION_NAMES.filter((name) => parameters.has(name)).map((name) => [
      name,
      parseValue(name, parameters.get(name)!),
    ]),
  );
  const options = withStandardRules({ version: FIRST_VERSION, ...given });
  if (Number(options.version) > RULES_VERSION) refuseNewer();
  try {
    const mostRows = LIMITS.rows[1];
    const { rows = leastRows } = options;
    if (!(Number.isInteger(rows) && rows >= leastRows && rows <= mostRows)) {
      const expected = `a whole number from ${leastRows} to ${mostRows}`;
      throw new OptionError('rows', expected, rows, [leastRows, mostRows]);
    }
    const { mode } = createGame(options).setup;
    return { ...options, mode };
  } catch (error) {
    if (error instanceof OptionError)
      refuseOption(error, parameters.get(error.option) ?? undefined);
    throw error;
  }
}
