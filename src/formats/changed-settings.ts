import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

/** The settings that differ from `before`. */
export function changedSettings(settings: Settings, before = DEFAULT_SETTINGS): Partial<Settings> {
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[name as keyof Settings]);
  return Object.fromEntries(Object.entries(settings).filter(isChanged));
}
