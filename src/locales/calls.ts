import type { Phrases } from './language.ts';

/** What is called out over the board. */
export const CALLS = {
  cleared: ['{n:line|lines} cleared', '消除 {n} 行', '消除 {n} 行'],
  four: ['Four', '四连消', '四連消'],
  full: ['T-spin', 'T 旋', 'T 旋'],
  mini: ['Mini T-spin', '迷你 T 旋', '迷你 T 旋'],
  backToBack: ['Back-to-back', '背靠背', '背靠背'],
  combo: ['Combo {n}', '连击 {n}', '連擊 {n}'],
  perfect: ['Perfect clear', '全消', '全消'],
} as const satisfies Phrases;
