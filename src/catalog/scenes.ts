/** The campaign moves on to the next of these every three levels. */
export const CAMPAIGN_SCENES = ['peaks', 'shore', 'dunes', 'city', 'orbit'] as const;

/** A scene is the picture behind a board, with its colours and its tune. */
export type SceneName =
  | (typeof CAMPAIGN_SCENES)[number]
  | 'road'
  | 'track'
  | 'dial'
  | 'cave'
  | 'flood'
  | 'garden'
  | 'sunrise'
  | 'arena';
