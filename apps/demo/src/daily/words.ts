import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    subtitle: (date: string) => `Daily · ${date}`,
    streak: 'Streak',
    about: 'One try, on the same tiles as everyone.\nNo undo and no hints.',
    late: 'This game is from an earlier day. Finish it, and it still counts for that day.',
    ready: 'A new daily game is ready.',
    next: (hours: number, minutes: number) => `The next game comes in ${hours} h ${minutes} min.`,
    longest: (days: number) => `Longest streak: ${days}.`,
    today: 'Play today’s',
    won: 'You win!',
    over: 'Well played',
    keepPlaying: 'Keep playing',
    copy: 'Copy result',
    summary: (score: string, tile: number) => `Score ${score} · Best tile ${tile}`,
  },
  {
    subtitle: (date) => `每日 · ${date}`,
    streak: '连续天数',
    about: '每天一次机会，所有人的方块都相同。\n不能撤销，也没有提示。',
    late: '这是之前某一天的对局。玩完它，仍会计入那一天。',
    ready: '新的每日一局已经开始。',
    next: (hours, minutes) => `下一局将在 ${hours} 小时 ${minutes} 分钟后开始。`,
    longest: (days) => `最长连续 ${days} 天。`,
    today: '玩今天的',
    won: '你赢了！',
    over: '今日完成',
    keepPlaying: '继续玩',
    copy: '复制成绩',
    summary: (score, tile) => `得分 ${score} · 最大方块 ${tile}`,
  },
);
