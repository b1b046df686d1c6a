import { expose } from 'comlink';
import {
  choose,
  createPilot,
  PROFILES,
  review,
  RIVALS,
  suggest,
  type Pilot,
} from '../bot/index.ts';
import type { Bot, SideName } from '../session/bot.ts';

const pilots = new Map<SideName, Pilot>();

const bot: Bot = {
  choose: async (snapshot) => choose(snapshot, { waits: true }),
  suggest: async (snapshot, count) => suggest(snapshot, count),
  review: async (replay, since) => review(replay, {}, { since }),
  async resetPilot(side, strength, seed) {
    pilots.set(side, createPilot(side === 'rival' ? RIVALS[strength - 1]! : PROFILES.human, seed));
  },
  nextStep: async (side, snapshot) => pilots.get(side)!.next(snapshot),
};

expose(bot);
postMessage('ready');
