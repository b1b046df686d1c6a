import type { Mode } from './mode.ts';
import { isDifficult } from '../rules/modern/points.ts';
import { raiseStack } from '../rising.ts';

/**
 * Two boards with the same deal. Each cleared row cancels one that is on its way, or else sends
 * one across; a four or a T-spin sends one more. Rows rise when a piece clears nothing.
 */
export const versus: Mode = {
  rules: 'modern',
  rival: true,
  gaps: 1,
  progress: ({ lines }) => ({ unit: 'lines', done: lines, of: 0 }),
  onFixed(play, award) {
    const { state, opponent } = play;
    const attack = award.rows + (isDifficult(award) ? 1 : 0);
    const cancelled = Math.min(attack, state.incoming);
    state.incoming -= cancelled;
    opponent!.state.incoming += attack - cancelled;
    if (attack > 0 || state.incoming === 0) return;
    const rows = state.incoming;
    state.incoming = 0;
    raiseStack(play, rows);
  },
};
