// Our campaign weights against DT-10's, with the same search, on seeds that tuning never saw.
import { CAMPAIGN_WEIGHTS, DT_10, PROFILES, type Profile } from '../../src/bot/index.ts';
import { TUNING, type GameOptions } from '../../src/engine/index.ts';
import { flights, isPassed, seedsFrom } from './flight.ts';
import { margin, mean } from './statistics.ts';

const FIRST_SEED = 1001;
const EVERY_LEVEL = seedsFrom(1, TUNING.campaignLevels).map((level) => ({ level }));

const TRIALS: [name: string, profile: Profile, setUps: GameOptions[], seeds: number][] = [
  ['human, every level', PROFILES.human, EVERY_LEVEL, 30],
  ['human, level 15', PROFILES.human, [{ level: 15 }], 300],
  ['human, level 15 with 18 obstacle rows', PROFILES.human, [{ level: 15, obstacleRows: 18 }], 200],
  ['sloppy, every level', PROFILES.sloppy, EVERY_LEVEL, 40],
];

console.log('| trial | games | ours: passed | pieces | DT-10: passed | pieces |');
for (const [name, profile, setUps, count] of TRIALS) {
  const seeds = seedsFrom(FIRST_SEED, count);
  const results = [CAMPAIGN_WEIGHTS, DT_10].flatMap((weights) => {
    const pieces = setUps
      .flatMap((options) => flights({ ...profile, weights }, options, seeds))
      .filter(isPassed)
      .map((end) => end.pieces);
    return [pieces.length, `${mean(pieces).toFixed(1)} ± ${margin(pieces).toFixed(1)}`];
  });
  console.log(`| ${[name, setUps.length * count, ...results].join(' | ')} |`);
}
