import type { Phrases } from './language.ts';

/** The end of a level or a game. */
export const ENDING = {
  levelPassed: ['Level {n} passed', '第 {n} 关通过', '第 {n} 關通過'],
  freshBoard: [
    'The next level starts on a fresh board. Your score carries on.',
    '下一关从全新的棋盘开始，得分继续累计。',
    '下一關從全新的棋盤開始，得分繼續累計。',
  ],
  nextLevel: ['Next level', '下一关', '下一關'],
  over: ['Game over', '游戏结束', '遊戲結束'],
  campaignWon: ['Campaign won', '全部通关', '全部通關'],
  matchWon: ['You won', '你赢了', '你贏了'],
  finished: ['Finished', '完成', '完成'],
  stars: ['{n} of 3 stars', '{n} 颗星，满分 3 颗', '{n} 顆星，滿分 3 顆'],
  newBest: ['New best', '新纪录', '新紀錄'],
  retry: ['Retry', '再试一次', '再試一次'],
} as const satisfies Phrases;

/** Before a saved game is given up. */
export const GIVING_UP = {
  question: ['Start over?', '重新开始？', '重新開始？'],
  note: [
    'This ends your saved game ({game}). Its replay stays in your history.',
    '这会结束已保存的游戏（{game}），回放仍留在历史中。',
    '這會結束已儲存的遊戲（{game}），重播仍留在歷史中。',
  ],
  startOver: ['Start over', '重新开始', '重新開始'],
} as const satisfies Phrases;
