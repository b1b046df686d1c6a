// Times the built-in player. `npx tsx tests/bench/bot.ts` prints the figures.
import { fly } from '../../scripts/bot/flight.ts';
import { median, quantile } from '../../scripts/bot/statistics.ts';
import { choose, PROFILES, review } from '../../src/bot/index.ts';
import { createGame, record, type GameOptions } from '../../src/engine/index.ts';

const CHOICES = 500;
const TWO_HOURS = 7_200_000;

const BOARDS: Record<string, GameOptions> = {
  'level 1, 25 by 15': { level: 1 },
  'level 15, 25 by 15': { level: 15 },
  'modern with hold, 20 by 10': { rules: 'modern' },
  'largest, 40 by 30': { rows: 40, columns: 30, obstacleRows: 20, hold: true, previews: 6 },
};

function timed<Result>(work: () => Result): [ms: number, result: Result] {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

function timeChoices(options: GameOptions) {
  const times: number[] = [];
  for (let seed = 1; times.length < CHOICES; seed++) {
    const game = createGame({ ...options, seed });
    while (game.status === 'playing' && times.length < CHOICES) {
      const snapshot = game.snapshot();
      const [ms, { actions }] = timed(() => choose(snapshot));
      times.push(ms);
      for (const action of actions) game.press(action);
    }
  }
  return { medianMs: median(times), p99Ms: quantile(times, 0.99) };
}

function timeReview() {
  const game = createGame({ mode: 'zen' });
  const replay = record(game);
  const { pieces } = fly(game, [PROFILES.sloppy], TWO_HOURS);
  return { pieces, ms: timed(() => review(replay()))[0] };
}

/** How long a choice takes on a few named boards, and the review of a game of two hours. */
export function benchBot() {
  const choices = Object.entries(BOARDS).map(([board, options]) => ({
    board,
    ...timeChoices(options),
  }));
  return { choices, review: timeReview() };
}

if (process.argv[1] === import.meta.filename) {
  const { choices, review } = benchBot();
  for (const { board, medianMs, p99Ms } of choices) {
    console.log(`${board}: median ${medianMs.toFixed(1)} ms a choice, p99 ${p99Ms.toFixed(1)} ms`);
  }
  console.log(`Review of ${review.pieces} pieces: ${Math.round(review.ms)} ms`);
}
