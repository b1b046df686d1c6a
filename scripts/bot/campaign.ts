// Plays every level at a human pace, well and sloppily, and derives the stars from that.
import { PROFILES } from '../../src/bot/index.ts';
import { TUNING } from '../../src/engine/index.ts';
import { flights, isPassed, seedsFrom } from './flight.ts';
import { quantile } from './statistics.ts';

const SEEDS = seedsFrom(1, 200);
const LEAST_SHARE = 0.99;

console.log('| level | human: passed | pieces | sloppy: passed | pieces | three stars | two |');
for (let level = 1; level <= TUNING.campaignLevels; level++) {
  const [human, sloppy] = [PROFILES.human, PROFILES.sloppy].map((profile) =>
    flights(profile, { level }, SEEDS)
      .filter(isPassed)
      .map(({ pieces }) => pieces),
  ) as [number[], number[]];
  const row = [
    level,
    human.length,
    quantile(human, 0.5),
    sloppy.length,
    quantile(sloppy, 0.5),
    quantile(human, 0.9),
    quantile(sloppy, 0.75),
  ];
  console.log(`| ${row.join(' | ')} |`);
  if (human.length < LEAST_SHARE * SEEDS.length) process.exitCode = 1;
}
