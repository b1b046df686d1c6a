import type { Phrases } from './language.ts';

export const CHOICES = {
  group: ['Places for this piece', '这一块的可选位置', '這一塊的可選位置'],
  more: ['More', '更多', '更多'],
  column: [
    '{kind} upright in column {from}',
    '{kind} 竖放在第 {from} 列',
    '{kind} 直放在第 {from} 欄',
  ],
  flat: [
    '{kind} flat in columns {from} to {to}',
    '{kind} 横放在第 {from} 至 {to} 列',
    '{kind} 橫放在第 {from} 至 {to} 欄',
  ],
  upright: [
    '{kind} upright in columns {from} to {to}',
    '{kind} 竖放在第 {from} 至 {to} 列',
    '{kind} 直放在第 {from} 至 {to} 欄',
  ],
  height: ['on row {n} from the floor', '从底部数第 {n} 行', '從底部數第 {n} 行'],
  clears: ['clears {n:row|rows}', '消除 {n} 行', '消除 {n} 行'],
  covers: ['covers {n:hole|holes}', '留下 {n} 个洞', '留下 {n} 個洞'],
  clean: ['no holes', '不留洞', '不留洞'],
  tucked: ['under an overhang', '塞进悬空处', '塞進懸空處'],
  usesHold: ['uses hold', '使用暂存', '使用暫存'],
} as const satisfies Phrases;

export const COACH = {
  thinking: ['Looking over your game…', '正在复盘…', '正在覆盤…'],
  flawless: [
    'The coach found no placement worth changing.',
    '教练没有发现值得改的落点。',
    '教練沒有發現值得改的落點。',
  ],
  piece: ['Piece {n}', '第 {n} 块', '第 {n} 塊'],
  played: ['Yours', '你的落点', '你的落點'],
  better: ['Better', '更好的落点', '更好的落點'],
  tryAgain: ['Try again from here', '从这里重来', '從這裡重來'],
} as const satisfies Phrases;

export const REASONS = {
  holes: [
    'This covered {n:more hole|more holes}.',
    '这一步多盖住了 {n} 个洞。',
    '這一步多蓋住了 {n} 個洞。',
  ],
  missedRows: [
    'The better place clears {n:more row|more rows}.',
    '更好的落点能多消 {n} 行。',
    '更好的落點能多消 {n} 行。',
  ],
  buried: [
    'This put {n:more cell|more cells} on top of holes.',
    '这一步在洞的上方多压了 {n} 格。',
    '這一步在洞的上方多壓了 {n} 格。',
  ],
  height: ['This sits {n:row|rows} higher.', '这一步高出 {n} 行。', '這一步高出 {n} 行。'],
  well: [
    'This left a narrow well, {n:row|rows} deep.',
    '这一步留下了 {n} 行深的窄井。',
    '這一步留下了 {n} 行深的窄井。',
  ],
  rough: [
    'This left {n:more step|more steps} in the surface.',
    '这一步让表面多了 {n} 级高低差。',
    '這一步讓表面多了 {n} 級高低差。',
  ],
} as const satisfies Phrases;
