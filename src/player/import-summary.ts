import type { SavedGame } from './game-info.ts';

/** What an import does, in counts. All are zero the second time. */
export interface ImportCounts {
  /** Bests that are new or better, and daily results likewise. */
  bests: number;
  dailies: number;
  /** Made levels that are new or changed, and games beyond the history that the totals gain. */
  levels: number;
  tallies: number;
  challenges: number;
  /** Games added to the history, and this device's games that the cap then removes. */
  games: number;
  evicted: number;
  /** Saved games that arrive, and those of the conflicts that are not chosen. */
  savedGames: number;
  toPractice: number;
  settings: number;
}

export type ImportChoice = 'here' | 'imported';

/** By slot. Where none is made, the suggestion holds. */
export type ImportChoices = Record<string, ImportChoice>;

/** Two different real games for one slot. The one that is not chosen stays as a practice save. */
export interface Conflict {
  slot: string;
  here: SavedGame;
  imported: SavedGame;
  suggested: ImportChoice;
}

export interface ImportSummary extends ImportCounts {
  conflicts: Conflict[];
}

/** The game that has come further. Time on the clock says nothing about that. */
export function suggestedOf(here: SavedGame, imported: SavedGame): ImportChoice {
  const [ours, theirs] = [here.save.state, imported.save.state];
  const lead =
    theirs.level - ours.level || theirs.score - ours.score || theirs.pieces - ours.pieces;
  return lead > 0 ? 'imported' : 'here';
}
