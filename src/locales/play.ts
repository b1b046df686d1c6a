import type { Phrases } from './language.ts';

/** The play screen and what covers it. */
export const PLAY = {
  score: ['Score', '得分', '得分'],
  lines: ['Lines', '行数', '行數'],
  pieces: ['Pieces', '块数', '塊數'],
  time: ['Time', '时间', '時間'],
  next: ['Next: {kinds}', '下一块：{kinds}', '下一塊：{kinds}'],
  rival: ['Rival’s board', '对手的棋盘', '對手的棋盤'],
  paused: ['Paused', '已暂停', '已暫停'],
  endGame: ['End game', '结束游戏', '結束遊戲'],
  replay: ['Replay', '回放', '重播'],
  coach: ['Coach', '教练', '教練'],
  share: ['Share', '分享', '分享'],
} as const satisfies Phrases;

export const CONTROL_NAMES = {
  left: ['Left', '左移', '左移'],
  right: ['Right', '右移', '右移'],
  down: ['Down', '下移', '下移'],
  drop: ['Drop', '落下', '落下'],
  turn: ['Turn', '旋转', '旋轉'],
  turnBack: ['Turn back', '反向旋转', '反向旋轉'],
  turnHalf: ['Half turn', '转半圈', '轉半圈'],
  hold: ['Hold', '暂存', '暫存'],
  undo: ['Undo', '撤销', '復原'],
  hint: ['Hint', '提示', '提示'],
  pause: ['Pause', '暂停', '暫停'],
} as const satisfies Phrases;
