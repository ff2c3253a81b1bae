import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    title: 'Statistics',
    empty: 'Finish a game and it will be here, ready to watch again.',
    counted:
      'A game counts once it is won, ends, or is left after ten moves. Autoplayed and loaded games do not count.',
    board: 'Board',
    games: 'Games',
    wins: 'Wins',
    bestScore: 'Best score',
    bestTile: 'Best tile',
    scores: 'Recent scores',
    chart: (scores: string) => `Scores from oldest to newest: ${scores}`,
    recent: 'Recent games',
    won: 'Won',
    watch: (score: string) => `Watch the game that scored ${score}`,
  },
  {
    title: '统计',
    empty: '玩完一局，它就会出现在这里，随时可以回放。',
    counted: '获胜、结束或走满十步后放弃的对局会计入统计；自动玩和读取的对局不计入。',
    board: '棋盘',
    games: '局数',
    wins: '胜局',
    bestScore: '最高分',
    bestTile: '最大方块',
    scores: '最近得分',
    chart: (scores) => `得分从早到晚依次为：${scores}`,
    recent: '最近对局',
    won: '获胜',
    watch: (score) => `回放得分 ${score} 的对局`,
  },
);
