import type { Phrases } from './language.ts';

export const VIEWER = {
  run: ['Run', '播放', '播放'],
  previous: ['Previous piece', '上一块', '上一塊'],
  following: ['Next piece', '下一块', '下一塊'],
  position: ['Position', '进度', '進度'],
  rate: ['Speed {n}×', '速度 {n}×', '速度 {n}×'],
  playOn: ['Play on from here', '从这里接着玩', '從這裡接著玩'],
  watch: ['Watch it', '观看', '觀看'],
  race: ['Race it', '同局比拼', '同局比拚'],
  again: ['Again', '再来一局', '再來一局'],
  sharedNote: [
    'These figures come from playing the replay again on this device.',
    '这些数字是在本机重放后算出的。',
    '這些數字是在本機重播後算出的。',
  ],
  headStart: ['Score at the start', '起始得分', '起始得分'],
  setPosition: ['It starts from a set position.', '这局从预设局面开始。', '這局從預設局面開始。'],
} as const satisfies Phrases;

export const SHARING = {
  result: ['Share result', '分享成绩', '分享成績'],
  link: ['Share replay', '分享回放', '分享重播'],
  copy: ['Copy link', '复制链接', '複製連結'],
  file: ['Save as a file', '存为文件', '存成檔案'],
  linkNote: [
    'Whoever opens the link can watch this game, or race it on the same pieces.',
    '打开链接的人可以观看这局，或用同样的方块比拼。',
    '開啟連結的人可以觀看這局，或用同樣的方塊比拚。',
  ],
  tooLong: [
    'This game is too long for a link, so it goes as a file. Whoever gets it opens it under Backup.',
    '这局太长，放不进链接，将以文件分享。对方可在“备份”中打开。',
    '這局太長，放不進連結，將以檔案分享。對方可在「備份」中開啟。',
  ],
  streak: ['{n}-day streak', '连续 {n} 天', '連續 {n} 天'],
  copied: ['Copied.', '已复制。', '已複製。'],
  saved: [
    'Look for {name} in your downloads.',
    '请在下载内容中查找 {name}。',
    '請在下載項目中尋找 {name}。',
  ],
  failed: [
    'That did not work here. Copy this by hand:',
    '这里无法完成，请手动复制：',
    '這裡無法完成，請手動複製：',
  ],
} as const satisfies Phrases;

export const FAILURES = {
  title: ['Cannot open that', '无法打开', '無法開啟'],
  empty: ['It is empty.', '内容是空的。', '內容是空的。'],
  foreign: [
    'It is not a Spinfall link or file.',
    '这不是 Spinfall 的链接或文件。',
    '這不是 Spinfall 的連結或檔案。',
  ],
  truncated: [
    'It is cut short. Ask for it again, or copy all of it.',
    '内容不完整。请重新获取，或完整复制。',
    '內容不完整。請重新取得，或完整複製。',
  ],
  damaged: ['It is damaged.', '内容已损坏。', '內容已損壞。'],
  newer: [
    'It was made by a newer version of Spinfall. Update the game, then try again.',
    '它来自更新版本的 Spinfall。请先更新游戏再试。',
    '它來自較新版本的 Spinfall。請先更新遊戲再試。',
  ],
  tooBig: [
    'It is too big for any real game.',
    '内容过大，超出了正常游戏的范围。',
    '內容過大，超出了正常遊戲的範圍。',
  ],
  option: ['Its “{name}” makes no sense.', '其中的“{name}”无效。', '其中的「{name}」無效。'],
  untouched: [
    'Nothing on this device was changed.',
    '本机数据没有任何改动。',
    '本機資料沒有任何更動。',
  ],
} as const satisfies Phrases;
