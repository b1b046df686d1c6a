import {
  choose,
  createPilot,
  PROFILES,
  review,
  RIVALS,
  suggest,
  type Pilot,
} from '../bot/index.ts';
import type { Snapshot } from '../engine/index.ts';

const pilots: Partial<Record<'player' | 'rival', Pilot>> = {};

const jobs = {
  choose: (snapshot: Snapshot) => choose(snapshot),
  suggest,
  review,
  seatPilot(side: keyof typeof pilots, strength: number, seed: number): void {
    pilots[side] = createPilot(side === 'rival' ? RIVALS[strength - 1]! : PROFILES.human, seed);
  },
  steer: (side: keyof typeof pilots, snapshot: Snapshot) => pilots[side]!.next(snapshot),
};

export type Jobs = typeof jobs;

onmessage = ({ data: [name, args] }: MessageEvent<[keyof Jobs, never[]]>) => {
  postMessage((jobs[name] as (...given: never[]) => unknown)(...args));
};
