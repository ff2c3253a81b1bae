import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    title: 'Load a game',
    choose: 'Choose a file',
    orDrop: 'or drop one here',
    paste: 'Or paste a save or a board',
    unreadable: 'The file could not be read.',
    facts: (size: string, score: string) => `${size} · Score ${score}`,
    apart: 'It opens beside your own game, which stays as it is.',
    play: 'Play this game',
    watch: 'Watch',
    loaded: 'Loaded game',
  },
  {
    title: '读取游戏',
    choose: '选择文件',
    orDrop: '或拖放到这里',
    paste: '也可以粘贴存档或棋盘',
    unreadable: '无法读取这个文件。',
    facts: (size, score) => `${size} · 得分 ${score}`,
    apart: '它会单独打开，你自己的对局保持不变。',
    play: '玩这一局',
    watch: '回放',
    loaded: '读取的对局',
  },
);
