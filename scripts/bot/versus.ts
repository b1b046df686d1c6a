// How the rivals rank, what they send, and how the strongest fares against the first release's.
import { DT_10, RIVALS } from '../../src/bot/index.ts';
import { seedsFrom } from './flight.ts';
import { fail, printHead, printRow } from './report.ts';
import { CASUAL } from './stand-ins.ts';
import { median } from './statistics.ts';
import { RELEASE, releasedStrongest } from './versus-released.ts';
import { countOf, perMinute, playerOf, playRound } from './versus-rounds.ts';
import type { Player, Round } from './versus-rounds.ts';

/** Weights and paces were chosen on seeds from 2,000,000 up. */
const SEEDS = seedsFrom(1, 100);
const FIVE_MINUTES = 300_000;
const TEN_MINUTES = 600_000;

// Rounds to win, of the hundred.
const LEAST_IN_DUEL = 80;
const LEAST_FOR_CASUAL = 51;
/** The aim is 70 to 85. A hundred rounds measure that to within about eight. */
const RUNG = { least: 62, most: 93 };

function play(name: string, players: [Player, Player], limit: number): Round[] {
  const rounds = SEEDS.map((seed) => playRound(players, seed, limit));
  const results = (['won', 'lost', 'undecided'] as const).map((result) => countOf(rounds, result));
  printRow(name, ...results, Math.round(median(rounds.map(({ time }) => time)) / 1000));
  return rounds;
}

function expectWins(name: string, rounds: Round[], least: number, most = SEEDS.length): void {
  const won = countOf(rounds, 'won');
  if (won < least || won > most) fail(`${name} won ${won} rounds, and not ${least} to ${most}.`);
}

function printRates(name: string | number, rounds: Round[], player: 0 | 1): void {
  const counts = ['pieces', 'attack', 'fours', 'spins', 'combos', 'backToBacks'] as const;
  printRow(name, ...counts.map((what) => perMinute(rounds, player, what).toFixed(1)));
}

const released = await releasedStrongest();
const rivals = RIVALS.map(playerOf);

printHead('match', 'won', 'lost', 'undecided', 'median seconds');
const casual = playerOf({ ...CASUAL, weights: DT_10 });
const opening = play('casual against 1', [casual, rivals[0]!], TEN_MINUTES);
expectWins('The casual player', opening, LEAST_FOR_CASUAL);

const rungs = rivals.slice(1).map((rival, index) => {
  const rounds = play(`${index + 2} against ${index + 1}`, [rival, rivals[index]!], TEN_MINUTES);
  expectWins(`Rival ${index + 2}`, rounds, RUNG.least, RUNG.most);
  return rounds;
});

const duel = play(`${rivals.length} against ${RELEASE}`, [rivals.at(-1)!, released], FIVE_MINUTES);
expectWins('Against the released bot, the strongest', duel, LEAST_IN_DUEL);

printHead('in a minute', 'pieces', 'attack', 'fours', 'T-spins', 'combo clears', 'back-to-backs');
printRates(1, opening, 1);
rungs.forEach((rounds, index) => printRates(index + 2, rounds, 0));
printRates(`${rivals.length} in the duel`, duel, 0);
printRates(`${RELEASE} in the duel`, duel, 1);
