/** The campaign moves on to the next of these every three levels. */
export const CAMPAIGN_SCENES = ['peaks', 'shore', 'dunes', 'city', 'orbit'] as const;

export const WORLD_SCENES = ['quarry', 'reef', 'forge', 'glacier', 'storm'] as const;

/** Each pack of puzzles borrows one. */
export const PACK_SCENES = ['city', 'cave', 'dunes', 'garden', 'orbit'] as const;

/** A scene is the picture behind a board, with its colours and its tune. */
export type SceneName =
  | (typeof CAMPAIGN_SCENES)[number]
  | (typeof WORLD_SCENES)[number]
  | 'road'
  | 'track'
  | 'dial'
  | 'cave'
  | 'flood'
  | 'garden'
  | 'sunrise'
  | 'arena';
