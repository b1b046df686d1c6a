/** What an import does, in counts. All are zero the second time. */
export interface ImportSummary {
  /** Bests that are new or better, and daily results likewise. */
  bests: number;
  dailies: number;
  /** Games added to the history, and this device's games that the cap then removes. */
  games: number;
  evicted: number;
  /** Saved games that arrive, and saved games from either side that become practice. */
  savedGames: number;
  toPractice: number;
  settings: number;
}
