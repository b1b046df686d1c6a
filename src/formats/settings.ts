import * as v from 'valibot';
import { CHOICES, DEFAULT_SETTINGS, RANGES, type Settings } from '../player/settings.ts';

const KeyCodes = v.pipe(v.array(v.pipe(v.string(), v.regex(/^\w{1,32}$/))), v.maxLength(4));

function schemaOf(name: string): v.GenericSchema {
  if (name in CHOICES) return v.picklist(CHOICES[name as keyof typeof CHOICES]);
  if (!(name in RANGES)) return v.boolean();
  const { min, max } = RANGES[name as keyof typeof RANGES];
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Each field of `defaults`, replaced by its namesake in `stored` where that one is sound. */
function soundFields<Fields extends object>(
  defaults: Fields,
  stored: unknown,
  schemaFor: (name: string) => v.GenericSchema,
): Fields {
  const fields = Object.entries(defaults).map(([name, fallback]) => {
    const value: unknown = Object(stored)[name];
    return [name, v.is(schemaFor(name), value) ? value : fallback];
  });
  return Object.fromEntries(fields) as Fields;
}

/** Never fails: a setting that is missing or out of range falls back alone. */
export function parseSettings(stored: unknown): Settings {
  const { keys, ...plain } = DEFAULT_SETTINGS;
  return {
    ...soundFields(plain, stored, schemaOf),
    keys: soundFields(keys, Object(stored).keys, () => KeyCodes),
  };
}
