const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Object) return 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Something given to the engine makes no sense. `option` names it. */
export class OptionError extends RangeError {
  override readonly name = 'OptionError';

  constructor(
    readonly option: string,
    expected: string,
    value: unknown,
    /** The least and the most it may be, where it is a number. */
    readonly range?: readonly [number, number],
  ) {
    super(`${option} must be ${expected}, not ${quote(value)}`);
  }
}

export function checkWhole(name: string, value: unknown, least: number, most: number): void {
  if (Number.isInteger(value) && Number(value) >= least && Number(value) <= most) return;
  const expected = least === most ? `${least}` : `a whole number from ${least} to ${most}`;
  throw new OptionError(name, expected, value, [least, most]);
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) throw new OptionError(name, `one of ${choices.join(', ')}`, value);
}

/** A copy of an object without its undefined fields. A field that is not in `names` is an error. */
export function checkNames(name: string, value: unknown, names: readonly string[]): object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new OptionError(name, 'an object', value);
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [key] of fields) checkChoice(`a name in ${name}`, key, names);
  return Object.fromEntries(fields);
}
