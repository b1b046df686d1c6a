import { contestOf, levelContest, rankingOf } from '../catalog/index.ts';
import type { Setup, Snapshot } from '../engine/index.ts';
import type { Race } from './game-info.ts';
import { verdictOf, type Verdict } from './verdict.ts';

export const LONGEST_NAME = 16;

/** A short name, with nothing in it that could hide, break or turn round the text beside it. */
export function tidyName(name: string): string {
  const visible = name
    .replace(/[^\P{C}\u200d]|\p{Z}/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();
  return [...visible.normalize()].slice(0, LONGEST_NAME).join('').trim();
}

/** What makes a shared replay a challenge. It is all the sender's word. */
export interface Dare {
  name: string;
  /** Only the replay's last level is to be played. */
  isOneLevel?: boolean;
  /** In an answer: the result that it answers. */
  answers?: Race;
}

/** A friend's game, and how the player has fared against it. */
export interface Challenge {
  id: string;
  name: string;
  at: number;
  contest: string;
  theirs: Race;
  /** The player's best try. */
  own: Race | null;
}

export function contestIn(setup: Setup, { level }: Snapshot, isOneLevel?: boolean): string {
  return isOneLevel ? levelContest(setup.mode, level) : contestOf(setup);
}

export const verdictIn = ({ contest, own, theirs }: Challenge): Verdict | undefined =>
  own ? verdictOf({ ...own, contest }, theirs) : undefined;

/** Keeps the better try, so that a challenge counts once however often it is played or imported. */
export function withTry<Kept extends Challenge>(challenge: Kept, own: Race | null): Kept {
  const { contest, own: best } = challenge;
  const isBetter = own && (!best || verdictOf({ ...own, contest }, best).winner === 'player');
  return isBetter ? { ...challenge, own } : challenge;
}

export interface Rivalry {
  name: string;
  won: number;
  lost: number;
}

/** The score with each name, in the order of the challenges. Case makes no other name. */
export function rivalriesIn(challenges: Challenge[]): Rivalry[] {
  const byName = new Map<string, Rivalry>();
  for (const challenge of challenges) {
    const key = challenge.name.toLowerCase();
    const rivalry = byName.get(key) ?? { name: challenge.name, won: 0, lost: 0 };
    const winner = verdictIn(challenge)?.winner;
    rivalry.won += Number(winner === 'player');
    rivalry.lost += Number(winner === 'friend');
    byName.set(key, rivalry);
  }
  return [...byName.values()];
}

/** How far the player is ahead of a friend's game at the same point. Less than 0 is behind. */
export function leadOver(own: Snapshot, friend: Snapshot, contest: string): number {
  const { measure, best } = rankingOf(contest);
  if (best === 'least') return (own.progress?.done ?? 0) - (friend.progress?.done ?? 0);
  if (measure !== 'time') return own[measure] - friend[measure];
  return friend.status === 'playing' ? 0 : Math.floor((own.time - friend.time) / 1000);
}
