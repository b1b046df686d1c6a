import { lastLevelOf, rowOf } from '../catalog/index.ts';
import type { Game, GameOptions } from '../engine/index.ts';
import type { GameInfo, SavedGame } from '../player/game-info.ts';
import { isLevelPassed } from '../player/standing.ts';
import type { Plan } from './plan.ts';

// What a won game or a saved game offers to play next.

/** What follows a win. The last level leads on even from practice, but a rival must be really beaten. */
export function onwardPlan(game: Game, { purpose }: GameInfo): Plan | undefined {
  const { setup, status } = game;
  const isEarned = status === 'won' && (purpose === 'standard' || isLevelPassed(game.snapshot()));
  const options = isEarned ? rowOf(setup.mode).onward?.(setup) : undefined;
  return options && { options, purpose: 'standard' };
}

/** The choices with which a game was begun. Its mode's intro opens on them. */
export function choicesOf({ info, save }: SavedGame): GameOptions {
  const { setup } = save.state;
  const choices = info.purpose === 'standard' ? (rowOf(setup.mode).choices ?? []) : [];
  return Object.fromEntries(choices.map(({ option }) => [option, setup[option]]));
}

/** Whether a saved run is on this level, or has just earned it. */
export function leadsToLevel({ info, save }: SavedGame, wanted: number): boolean {
  const { setup, status, level } = save.state;
  const reached = status === 'levelPassed' ? level + 1 : level;
  return info.purpose === 'standard' && !!lastLevelOf(setup.mode) && reached === wanted;
}
