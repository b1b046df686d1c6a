// Stand-ins for people. Their numbers are estimates, not recordings. None looks at the preview.
import { PROFILES, type Profile } from '../../src/bot/index.ts';

export const GOOD: Profile = { ...PROFILES.human, slips: 2, nodes: 0 };
export const DECENT: Profile = { ...PROFILES.human, react: 1200, slips: 5, nodes: 0 };
/** For Versus. The Journey's players, in journey-trials.ts, do look at the preview. */
export const CASUAL: Profile = { react: 1800, press: 200, cell: 80, slips: 10, nodes: 0 };
