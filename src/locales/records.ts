import type { Phrases } from './language.ts';

export const RECORDS = {
  bests: ['Bests', '最佳', '最佳'],
  history: ['History', '历史', '歷史'],
  progress: ['Progress', '进步', '進步'],
  none: [
    'Nothing yet. Finish a game or pass a level.',
    '还没有纪录。打完一局或通过一关吧。',
    '還沒有紀錄。打完一局或通過一關吧。',
  ],
  noGames: [
    'Nothing yet. Finish a game.',
    '还没有对局。先打完一局吧。',
    '還沒有對局。先打完一局吧。',
  ],
  lost: ['Lost', '落败', '落敗'],
  unfinished: ['Unfinished', '未完成', '未完成'],
  shared: ['Shared', '他人分享', '他人分享'],
  cap: [
    'The history holds your latest {n} games, and beyond them every best and every game that you keep.',
    '历史保留最近 {n} 局；最佳纪录和你收藏的对局永不删除。',
    '歷史保留最近 {n} 局；最佳紀錄和你收藏的對局永不刪除。',
  ],
  keep: ['Keep', '收藏', '收藏'],
  kept: ['Kept', '已收藏', '已收藏'],
  unkeep: ['Stop keeping', '取消收藏', '取消收藏'],
  contest: ['Game', '项目', '項目'],
  plot: [
    '{n:game|games}, oldest first: from {first} to {last}.',
    '共 {n} 局，由早到晚：从 {first} 到 {last}。',
    '共 {n} 局，由早到晚：從 {first} 到 {last}。',
  ],
  onlyOne: ['One game so far.', '目前只有一局。', '目前只有一局。'],
  lowerIsBetter: ['A lower bar is a faster game.', '柱越低，用时越短。', '長條越低，用時越短。'],
} as const satisfies Phrases;

export const BACKUP = {
  fileNote: [
    'One file holds everything: progress, settings, saved games and replays.',
    '一个文件包含全部内容：进度、设置、存档和回放。',
    '一個檔案包含全部內容：進度、設定、存檔和重播。',
  ],
  export: ['Export a file', '导出文件', '匯出檔案'],
  import: ['Open a file', '打开文件', '開啟檔案'],
  textNote: [
    'Progress and settings also move by copy and paste, as from Safari into the installed game.',
    '进度和设置也能复制粘贴，比如从 Safari 转到已安装的游戏。',
    '進度和設定也能複製貼上，例如從 Safari 轉到已安裝的遊戲。',
  ],
  copy: ['Copy progress', '复制进度', '複製進度'],
  paste: [
    'Paste progress, or any Spinfall link',
    '粘贴进度，或任意 Spinfall 链接',
    '貼上進度，或任何 Spinfall 連結',
  ],
  open: ['Open', '打开', '開啟'],
  importTitle: ['Import', '导入', '匯入'],
  willMerge: [
    'This is merged with what is here. The better result always stays.',
    '这些内容会与本机数据合并，始终保留更好的成绩。',
    '這些內容會與本機資料合併，一律保留較好的成績。',
  ],
  replacesSettings: [
    'Its settings replace the ones here.',
    '本机设置会被其中的设置替换。',
    '本機設定會被其中的設定取代。',
  ],
  nothingNew: [
    'This device has all of that already.',
    '本机已有全部这些内容。',
    '本機已有全部這些內容。',
  ],
  done: ['Imported.', '已导入。', '已匯入。'],
  busy: [
    'Nothing was imported: one of these games is being played in another tab.',
    '未导入：其中一局正在另一个标签页中进行。',
    '未匯入：其中一局正在另一個分頁中進行。',
  ],
  notDone: ['Nothing was imported.', '未导入任何内容。', '未匯入任何內容。'],
} as const satisfies Phrases;

/** What an import would do, by the names of its counts. */
export const IMPORT_COUNTS = {
  bests: ['New or better bests', '新增或更好的纪录', '新增或更好的紀錄'],
  dailies: ['Daily results', '每日挑战成绩', '每日挑戰成績'],
  games: ['Games added to the history', '加入历史的对局', '加入歷史的對局'],
  evicted: ['Old games that leave the history', '移出历史的旧对局', '移出歷史的舊對局'],
  savedGames: ['Saved games', '存档', '存檔'],
  toPractice: ['Saved games kept as practice', '转为练习的存档', '轉為練習的存檔'],
  settings: ['Settings changed', '变更的设置', '變更的設定'],
} as const satisfies Phrases;
