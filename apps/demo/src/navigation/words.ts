import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    back: 'Back',
    close: 'Close',
    myGame: 'My game',
    failed: 'This part could not be opened. Your game is safe.',
    reload: 'Reload',
  },
  {
    back: '返回',
    close: '关闭',
    myGame: '我的游戏',
    failed: '无法打开这部分内容。你的游戏不受影响。',
    reload: '重新加载',
  },
);
