// How timed players fare outside the campaign, and how the rivals rank.
import { PROFILES, RIVALS, type Profile } from '../../src/bot/index.ts';
import { createGame, MODES, type ModeName } from '../../src/engine/index.ts';
import { flights, fly, isPassed, seedsFrom } from './flight.ts';
import { quantile } from './statistics.ts';

const SEEDS = seedsFrom(1, 20);

/** Stand-ins for people, who think far longer than they take to react. */
const DECENT: Profile = { ...PROFILES.human, react: 1200, slips: 5, nodes: 0 };
const CASUAL: Profile = { react: 1800, press: 200, cell: 80, slips: 10, nodes: 0 };

function playAlone(mode: ModeName, name: string, profile: Profile): void {
  const ends = flights(profile, { mode, rules: MODES[mode].rules }, SEEDS);
  const median = (field: 'time' | 'pieces' | 'score') =>
    quantile(
      ends.map((end) => end[field]),
      0.5,
    );
  const won = ends.filter(isPassed).length;
  const row = [
    mode,
    name,
    won,
    Math.round(median('time') / 1000),
    median('pieces'),
    median('score'),
  ];
  console.log(`| ${row.join(' | ')} |`);
}

function playMatches(name: string, pair: Profile[]): void {
  const ends = SEEDS.map((seed) =>
    fly(createGame({ rules: 'modern', mode: 'versus', seed }), pair),
  );
  const tally = ['won', 'over', 'playing'].map(
    (status) => ends.filter((end) => end.status === status).length,
  );
  const pace = quantile(
    ends.map(({ time, pieces }) => time / pieces / 1000),
    0.5,
  );
  const seconds = quantile(
    ends.map(({ time }) => Math.round(time / 1000)),
    0.5,
  );
  console.log(`| ${[name, ...tally, pace.toFixed(1), seconds].join(' | ')} |`);
}

console.log('| mode | player | won | seconds | pieces | score |');
playAlone('dig', 'decent', DECENT);
for (const mode of ['dig', 'sprint', 'marathon', 'ultra', 'daily', 'survival'] as const) {
  playAlone(mode, 'human', PROFILES.human);
}

console.log('\n| match | won | lost | undecided | first side’s seconds a piece | seconds |');
playMatches('casual against 1', [CASUAL, RIVALS[0]!]);
for (let strength = 2; strength <= RIVALS.length; strength++) {
  playMatches(`${strength} against ${strength - 1}`, [
    RIVALS[strength - 1]!,
    RIVALS[strength - 2]!,
  ]);
}
