import * as v from 'valibot';
import { CHOICES, CONTROLS, DEFAULT_SETTINGS, RANGES, type Settings } from '../player/settings.ts';
import { matching } from './fields.ts';

const FORM_FIELDS = 20;

const Name = matching(/^\w{1,32}$/);
/** The keys, or the pad's buttons, of one control. */
const Inputs = v.pipe(v.array(Name), v.maxLength(4));
const Typed = v.pipe(v.string(), v.maxLength(20));

function schemaOf(name: string): v.GenericSchema {
  if (name in CHOICES) return v.picklist(CHOICES[name as keyof typeof CHOICES]);
  if (name === 'name') return v.pipe(v.string(), v.maxLength(40));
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

function soundEntries<Value>(
  stored: unknown,
  names: v.GenericSchema,
  values: v.GenericSchema<Value>,
): [string, Value][] {
  return Object.entries<Value>(typeof stored === 'object' ? Object(stored) : {}).filter(
    ([name, value]) => v.is(names, name) && v.is(values, value),
  );
}

/** Restart is younger than some players' keys, so its own gives way to theirs. */
function parseKeys(stored: unknown): Settings['keys'] {
  const { keys } = DEFAULT_SETTINGS;
  const taken = Object.values(Object(stored)).flat();
  const restart = keys.restart.filter((code) => !taken.includes(code));
  return soundFields({ ...keys, restart }, stored, () => Inputs);
}

/** Never fails: a setting that is missing or out of range falls back alone. */
export function parseSettings(stored: unknown): Settings {
  const { keys, padBindings, customForm } = Object(stored);
  return {
    ...soundFields(DEFAULT_SETTINGS, stored, schemaOf),
    keys: parseKeys(keys),
    padBindings: Object.fromEntries(soundEntries(padBindings, v.picklist(CONTROLS), Inputs)),
    customForm: Object.fromEntries(soundEntries(customForm, Name, Typed).slice(0, FORM_FIELDS)),
  };
}
