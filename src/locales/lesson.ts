import type { Phrases } from './language.ts';

export const LESSON = {
  move: [
    'Drag sideways, anywhere, to move the piece.',
    '在任意位置左右拖动，移动方块。',
    '在任意位置左右拖曳，移動方塊。',
  ],
  turn: ['Tap to turn it.', '轻点一下，旋转方块。', '輕點一下，旋轉方塊。'],
  lower: [
    'Drag down slowly to lower it.',
    '慢慢向下拖动，让方块下移。',
    '慢慢向下拖曳，讓方塊下移。',
  ],
  drop: ['Flick down to drop it.', '快速下滑，让方块直接落下。', '快速下滑，讓方塊直接落下。'],
  done: [
    'That is all. Fill rows to clear them and reach the target.',
    '就这些。填满整行即可消除，达到目标就能过关。',
    '就這些。填滿整行即可消除，達到目標就能過關。',
  ],
  skip: ['Skip', '跳过', '略過'],
  finish: ['Continue', '继续', '繼續'],
} as const satisfies Phrases;
