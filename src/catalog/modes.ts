import { LIMITS, starLimits, TUNING, type ModeName } from '../engine/index.ts';
import type { ModeRow, Ranking } from './row.ts';

const HIGHEST_SCORE: Ranking = { measure: 'score', best: 'most' };
const QUICKEST: Ranking = { measure: 'time', best: 'least' };

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** In the order in which the menus list them. */
export const CATALOG: Record<ModeName, ModeRow> = {
  campaign: {
    ranking: HIGHEST_SCORE,
    levels: { key: 'level', count: TUNING.campaignLevels, starLimits },
  },
  marathon: {
    ranking: HIGHEST_SCORE,
    choices: [
      { option: 'goal', values: [150, 0] },
      { option: 'level', values: upTo(LIMITS.level[1]) },
    ],
    variant: ({ goal }) => (goal === 0 ? 'endless' : undefined),
    customGoal: 'lines',
  },
  sprint: { ranking: QUICKEST, showsClock: true, keepsSplits: true, customGoal: 'lines' },
  ultra: { ranking: HIGHEST_SCORE, showsClock: true, customGoal: 'seconds' },
  dig: { ranking: QUICKEST, showsClock: true, customGoal: null },
  survival: { ranking: { measure: 'time', best: 'most' }, showsClock: true, customGoal: null },
  zen: {
    ranking: { measure: 'lines', best: 'most' },
    choices: [{ option: 'rules', values: ['classic', 'modern'] }],
    customGoal: null,
  },
  daily: { ranking: HIGHEST_SCORE, isDated: true, customGoal: 'pieces' },
  versus: {
    ranking: QUICKEST,
    choices: [{ option: 'strength', values: upTo(LIMITS.strength[1]) }],
    variant: ({ strength }) => String(strength),
  },
};

export const MODE_NAMES = Object.keys(CATALOG) as ModeName[];

/** What Play starts on the home screen, and what options that name no mode mean. */
export const MAIN_MODE: ModeName = 'campaign';

/** What the lesson and the settings' trial board are played in: nothing falls and nothing ends. */
export const SANDBOX_MODE: ModeName = 'zen';

export const isModeName = (name: string): name is ModeName => Object.hasOwn(CATALOG, name);

/** A mode from a newer build is taken to be played for points. */
export function rowOf(mode: string): ModeRow {
  return isModeName(mode) ? CATALOG[mode] : { ranking: HIGHEST_SCORE };
}
