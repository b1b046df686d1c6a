import type { Phrases } from './language.ts';

export const MODE_NOTES = {
  marathon: [
    'Modern rules. It gets faster every ten lines.',
    '现代规则。每消十行，速度加快一级。',
    '現代規則。每消十行，速度加快一級。',
  ],
  sprint: [
    'Clear 40 lines as fast as you can.',
    '以最快速度消除 40 行。',
    '以最快速度消除 40 行。',
  ],
  ultra: ['The best score in two minutes.', '两分钟内争取最高分。', '兩分鐘內爭取最高分。'],
  dig: ['Dig through every obstacle row.', '挖穿所有障碍行。', '挖穿所有障礙行。'],
  survival: [
    'Rows rise from below, ever faster.',
    '障碍行从底部升起，越来越快。',
    '障礙行從底部升起，越來越快。',
  ],
  zen: ['No clock, no end, and undo.', '不计时，不结束，可撤销。', '不計時，不結束，可復原。'],
  daily: [
    'Sixty pieces, the same for everyone today.',
    '六十块，今天人人相同。',
    '六十塊，今天人人相同。',
  ],
  versus: [
    'Your cleared rows go to the bot’s board.',
    '你消除的行会送到电脑那边。',
    '你消除的行會送到電腦那邊。',
  ],
  custom: [
    'Your own rules, board and goal.',
    '自己决定规则、棋盘和目标。',
    '自己決定規則、棋盤和目標。',
  ],
} as const satisfies Phrases;

/** The engine's options, by their own names. */
export const OPTIONS = {
  mode: ['Goal', '目标', '目標'],
  rules: ['Rules', '规则', '規則'],
  level: ['Level', '级别', '級別'],
  rows: ['Rows', '行数', '行數'],
  columns: ['Columns', '列数', '欄數'],
  speed: ['Speed, %', '速度（%）', '速度（%）'],
  obstacleRows: ['Obstacle rows', '障碍行', '障礙行'],
  spinnerChance: ['Spinner chance, %', '自转块几率（%）', '自轉塊機率（%）'],
  previews: ['Previews', '预览块数', '預覽塊數'],
  hold: ['Hold', '暂存', '暫存'],
  shadow: ['Landing shadow', '落点影子', '落點影子'],
  goal: ['Length', '长度', '長度'],
  strength: ['Rival', '对手', '對手'],
} as const satisfies Phrases;

export const SETUP = {
  classic: ['Classic', '经典', '經典'],
  modern: ['Modern', '现代', '現代'],
  endless: ['Endless', '无尽', '無盡'],
  streak: ['Streak', '连续天数', '連續天數'],
  days: ['{n:day|days}', '{n} 天', '{n} 天'],
  todaysBest: ['Today’s best', '今日最佳', '今日最佳'],
  goalLines: ['Lines (0 is endless)', '行数目标（0 为无尽）', '行數目標（0 為無盡）'],
  goalSeconds: ['Seconds', '秒数', '秒數'],
  goalPieces: ['Pieces (0 is endless)', '块数（0 为无尽）', '塊數（0 為無盡）'],
  range: [
    '{name} must be a whole number from {least} to {most}.',
    '{name}必须是 {least} 到 {most} 之间的整数。',
    '{name}必須是 {least} 到 {most} 之間的整數。',
  ],
  next: ['Continue', '下一步', '下一步'],
  shareSetup: ['Share as a link', '分享链接', '分享連結'],
  locked: ['Locked', '未解锁', '未解鎖'],
} as const satisfies Phrases;

export const STRENGTHS = {
  1: ['Gentle', '温和', '溫和'],
  2: ['Steady', '稳健', '穩健'],
  3: ['Sharp', '犀利', '犀利'],
  4: ['Fierce', '凶猛', '兇猛'],
} as const satisfies Phrases;
