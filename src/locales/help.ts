import type { Phrase, Phrases } from './language.ts';

export const HELP = {
  touch: ['Touch', '触屏', '觸控'],
  game: ['Game', '规则', '規則'],
  keys: ['Keys', '按键', '按鍵'],
  lesson: ['Try the lesson', '动手学一遍', '動手學一遍'],
  pad: [
    'Gamepad: the d-pad or stick moves, up or the right trigger drops, A, B and X turn, a bumper holds, Y hints, Select undoes and Start pauses.',
    '手柄：方向键或摇杆移动，上或右扳机落下，A、B、X 旋转，肩键暂存，Y 提示，Select 撤销，Start 暂停。',
    '手把：方向鍵或搖桿移動，上或右扳機落下，A、B、X 旋轉，肩鍵暫存，Y 提示，Select 復原，Start 暫停。',
  ],
} as const satisfies Phrases;

export const MORE_TOUCH: readonly Phrase[] = [
  [
    'Drag and flick in one stroke if you like, and tap with a second finger to turn on the way.',
    '可以一笔完成拖动和快滑，途中还能用另一根手指点按旋转。',
    '可以一筆完成拖曳和快滑，途中還能用另一根手指點按旋轉。',
  ],
  [
    'Where there is a hold box, swipe up or tap the box to keep a piece for later.',
    '有暂存框时，向上滑动或点它，即可把方块留到以后用。',
    '有暫存框時，向上滑動或點它，即可把方塊留到以後用。',
  ],
  [
    'Settings has buttons, one-touch play and a slower speed.',
    '设置里还有按钮操作、一键玩法和慢速。',
    '設定裡還有按鈕操作、一鍵玩法和慢速。',
  ],
];

export const THE_GAME: readonly Phrase[] = [
  [
    'Fill a row to clear it. One, two, three or four at once give 100, 300, 500 or 800 points.',
    '填满一行即可消除。一次消一、二、三、四行，分别得 100、300、500、800 分。',
    '填滿一行即可消除。一次消一、二、三、四行，分別得 100、300、500、800 分。',
  ],
  [
    'Reach the target to pass a level. Fewer pieces earn more stars.',
    '达到目标分即可过关。用的方块越少，星星越多。',
    '達到目標分即可過關。用的方塊越少，星星越多。',
  ],
  [
    'Each of the 15 levels is faster, and starts on one more obstacle row.',
    '共 15 关，每关更快，开局也多一行障碍。',
    '共 15 關，每關更快，開局也多一行障礙。',
  ],
  [
    'The game is over when the ground reaches the top. Leave whenever you like: it is saved.',
    '堆到顶部则游戏结束。随时可以离开，进度会自动保存。',
    '堆到頂端則遊戲結束。隨時可以離開，進度會自動儲存。',
  ],
];
