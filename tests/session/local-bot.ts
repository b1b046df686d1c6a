import { choose, createPilot, PROFILES, review, suggest } from '../../src/bot/index.ts';

/** The bot with no worker around it. */
export function localBot() {
  const pilots = {};
  return {
    hint: async (snapshot) => choose(snapshot),
    suggest: async (snapshot, count) => suggest(snapshot, count),
    review: async (replay) => review(replay),
    resetPilot: async (side, _, seed) => void (pilots[side] = createPilot(PROFILES.human, seed)),
    nextStep: async (side, snapshot) => pilots[side].next(snapshot),
  };
}
