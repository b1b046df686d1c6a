// Rounds of Versus between two pilots, with a tally of what each did.
import { createPilot, type Pilot, type Profile } from '../../src/bot/index.ts';
import { attackOf, createGame, type Award, type GameEvent } from '../../src/engine/index.ts';

export type Player = (seed: number) => Pilot;

export const playerOf =
  (profile: Profile): Player =>
  (seed) =>
    createPilot(profile, seed);

export interface Tally {
  pieces: number;
  /** Rows that its clears were worth, before any were cancelled. */
  attack: number;
  fours: number;
  spins: number;
  /** Clears that a combo made worth more. */
  combos: number;
  backToBacks: number;
  /** Milliseconds of processor time that its pilot took. */
  thinking: number;
}

export interface Round {
  /** For the first of the two players. */
  result: 'won' | 'lost' | 'undecided';
  time: number;
  tallies: [Tally, Tally];
}

const blankTally = (): Tally => ({
  pieces: 0,
  attack: 0,
  fours: 0,
  spins: 0,
  combos: 0,
  backToBacks: 0,
  thinking: 0,
});

function countClear(tally: Tally, award: Award): void {
  tally.attack += attackOf(award);
  tally.fours += Number(award.rows === 4);
  tally.spins += Number(award.spin === 'full');
  tally.combos += Number(attackOf(award) > attackOf({ ...award, combo: 0 }));
  tally.backToBacks += Number(award.backToBack);
}

function count(tally: Tally, event: GameEvent): void {
  if (event.type === 'fixed') tally.pieces++;
  if (event.type === 'scored' && event.award.rows > 0) countClear(tally, event.award);
}

/** The first player has the first board on even seeds, and the second on odd ones. */
export function playRound(players: [Player, Player], seed: number, limit: number): Round {
  const game = createGame({ mode: 'versus', rules: 'modern', seed });
  const seats = [game, game.rival!].map((side, board) => ({
    side,
    pilot: players[(board + seed) % 2]!(seed * 2 + board),
    tally: blankTally(),
    due: 0,
  }));
  game.on((event) =>
    event.type === 'rival' ? count(seats[1]!.tally, event.event) : count(seats[0]!.tally, event),
  );
  for (;;) {
    const seat = seats.reduce((first, other) => (other.due < first.due ? other : first));
    game.advance(Math.min(seat.due, limit) - game.time);
    if (game.status !== 'playing' || game.time === limit) break;
    const snapshot = seat.side.snapshot();
    const before = process.cpuUsage();
    const { action, wait } = seat.pilot.next(snapshot);
    const { user, system } = process.cpuUsage(before);
    seat.tally.thinking += (user + system) / 1000;
    if (action) seat.side.press(action);
    seat.due += wait;
  }
  const [first, second] = [seats[seed % 2]!, seats[1 - (seed % 2)]!];
  const { status } = first.side.snapshot();
  const result = status === 'playing' ? 'undecided' : status === 'won' ? 'won' : 'lost';
  return { result, time: game.time, tallies: [first.tally, second.tally] };
}

export const countOf = (rounds: Round[], result: Round['result']): number =>
  rounds.filter((round) => round.result === result).length;

export const totalOf = (rounds: Round[], player: 0 | 1, what: keyof Tally): number =>
  rounds.reduce((sum, { tallies }) => sum + tallies[player][what], 0);

/** How often a player did something in each minute of these rounds. */
export function perMinute(rounds: Round[], player: 0 | 1, what: keyof Tally): number {
  return (totalOf(rounds, player, what) * 60_000) / rounds.reduce((sum, { time }) => sum + time, 0);
}
