import type { Phrases } from './language.ts';

/** What the app tells the player unasked. */
export const NOTICES = {
  offlineReady: ['Ready to play offline.', '已可离线游玩。', '已可離線遊玩。'],
  unsupported: [
    'This browser will not keep the game for offline use here.',
    '此浏览器无法在这里保存游戏供离线使用。',
    '此瀏覽器無法在這裡儲存遊戲供離線使用。',
  ],
  blocked: [
    'Storage is blocked. You can play, but games, progress and settings will not be kept.',
    '存储被禁用。可以继续玩，但游戏、进度和设置不会保存。',
    '儲存空間被停用。可以繼續玩，但遊戲、進度和設定不會儲存。',
  ],
  full: [
    'Storage is full, so new progress may not be kept. Free some space, or make a backup.',
    '存储已满，新的进度可能无法保存。请清理空间或备份。',
    '儲存空間已滿，新的進度可能無法儲存。請清出空間或備份。',
  ],
  cutOff: [
    'Storage was cut off. Saving will go on as soon as it is back.',
    '存储连接中断，恢复后会继续保存。',
    '儲存空間連線中斷，恢復後會繼續儲存。',
  ],
  damaged: [
    'A stored record is damaged. It was set aside for your backup, and the rest is safe.',
    '有一条记录已损坏，已另存到备份中，其余数据完好。',
    '有一筆紀錄已損壞，已另存到備份中，其餘資料完好。',
  ],
  newer: [
    'Some data is from a newer version, and is left alone. Update to use it.',
    '部分数据来自更新的版本，已原样保留。更新后即可使用。',
    '部分資料來自較新的版本，已原樣保留。更新後即可使用。',
  ],
  busy: [
    'That game is being played in another tab.',
    '该游戏正在另一个标签页中进行。',
    '該遊戲正在另一個分頁中進行。',
  ],
  gone: [
    'That game was finished in another tab.',
    '该游戏已在另一个标签页中结束。',
    '該遊戲已在另一個分頁中結束。',
  ],
  keepSafe: [
    'This browser may clear its storage. Installing the game, or a backup, keeps your progress safe.',
    '浏览器可能会清除存储。安装游戏或备份可保住进度。',
    '瀏覽器可能會清除儲存空間。安裝遊戲或備份可保住進度。',
  ],
  iosInstall: [
    'To install: tap Share in Safari, then Add to Home Screen. The installed game starts empty, so do it early, or move your progress with Backup.',
    '安装方法：在 Safari 中点“分享”，再点“添加到主屏幕”。安装后的游戏没有存档，请尽早安装，或用“备份”转移进度。',
    '安裝方法：在 Safari 中點「分享」，再點「加入主畫面」。安裝後的遊戲沒有存檔，請儘早安裝，或用「備份」轉移進度。',
  ],
  noReplay: [
    'Part of this game’s replay was lost.',
    '这局游戏的部分回放已丢失。',
    '這局遊戲的部分重播已遺失。',
  ],
} as const satisfies Phrases;
