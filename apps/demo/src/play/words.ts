import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    menu: 'Menu',
    daily: 'Daily',
    replay: 'Replay',
    share: 'Share',
    moves: 'Moves',
    startOver: 'Start over',
    bringBack: 'Bring back the last game',
    byKeys: (target: number) => `Use the arrow keys to join equal tiles and reach ${target}.`,
    bySwipe: (target: number) => `Swipe to join equal tiles and reach ${target}.`,
    pace: 'Autoplay speed',
    paces: { slow: '½×', steady: '1×', fast: '4×', max: 'Max' },
    presets: { classic: 'Classic', tally: 'Tally' },
  },
  {
    menu: '菜单',
    daily: '每日一局',
    replay: '回放',
    share: '分享',
    moves: '步数',
    startOver: '从头再来',
    bringBack: '找回上一局',
    byKeys: (target) => `用方向键合并相同的方块，凑出 ${target}。`,
    bySwipe: (target) => `滑动合并相同的方块，凑出 ${target}。`,
    pace: '自动玩的速度',
    paces: { slow: '½×', steady: '1×', fast: '4×', max: '最快' },
    presets: { classic: '经典', tally: '总和' },
  },
);
