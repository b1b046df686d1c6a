import * as v from 'valibot';
import { ACTIONS, type Action, type Input } from '../engine/index.ts';
import { Count } from './fields.ts';

// An input as one number: its time, then a bit for the side, then four bits for the action.
const RIVAL = 16;
export const CODES_PER_MS = 32;

export function codeOf([time, action, side]: Input): number {
  return time * CODES_PER_MS + (side ? RIVAL : 0) + ACTIONS.indexOf(action);
}

export const actionOf = (code: number): Action => ACTIONS[code % RIVAL]!;

export function inputOf(code: number): Input {
  const input: Input = [Math.floor(code / CODES_PER_MS), actionOf(code)];
  if (code % CODES_PER_MS >= RIVAL) input.push('rival');
  return input;
}

export const isCode = (code: number): boolean => code % RIVAL < ACTIONS.length;

export const Codes = v.array(v.pipe(Count, v.check(isCode)));
