import { onTestFinished } from 'vitest';
import { format } from '../../src/formats/versions.ts';

/** For one test, makes a format what the next release might: one version higher, by `step`. */
export function raise(present, step = (data) => data) {
  const before = { ...present };
  Object.assign(present, format(present.name, ...present.steps, step));
  const lower = () => void Object.assign(present, before);
  onTestFinished(lower);
  return lower;
}
