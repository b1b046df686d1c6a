import { createGame, type Replay } from '../engine/index.ts';

/** The time at which the player reached each line. */
export function splitsOf({ options, inputs, time }: Replay): number[] {
  const game = createGame(options);
  const splits: number[] = [];
  game.on((event) => {
    if (event.type === 'cleared') splits.push(...event.rows.map(() => game.time));
    if (event.type === 'undone') splits.length = game.snapshot().lines;
  });
  for (const [at, action, side] of inputs) {
    game.advance(at - game.time);
    (side ? game.rival : game)?.press(action);
  }
  game.advance(time - game.time);
  return splits;
}
