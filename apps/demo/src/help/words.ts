import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    title: 'How to play',
    slide: 'Slide left',
    again: 'Once more',
    topics: [
      [
        'Slide',
        'Swipe, or press an arrow key or W, A, S or D. Every tile slides as far as it can.',
      ],
      [
        'Merge',
        'Two equal tiles that meet become one of twice the value. Then a new tile appears.',
      ],
      ['Reach 2048', 'That wins, and you can play on. The game ends when nothing can move.'],
      ['A tip', 'Keep your largest tile in a corner, and build a falling row beside it.'],
      [
        'Stuck?',
        'Hint shows a good move. Autoplay takes over until you move, but that game sets no record.',
      ],
    ],
  },
  {
    title: '玩法',
    slide: '向左滑动',
    again: '再看一次',
    topics: [
      ['滑动', '滑动屏幕，或按方向键、W、A、S、D。所有方块都会滑到尽头。'],
      ['合并', '两个相同的方块相遇，会合成一个两倍大的方块，随后出现一个新方块。'],
      ['凑出 2048', '凑出就算赢，之后还可以继续玩。无路可走时游戏结束。'],
      ['小窍门', '把最大的方块留在角落，旁边从大到小排成一行。'],
      ['卡住了？', '“提示”会给出一步好棋。“自动玩”会替你走，直到你再次操作，但这一局不计入纪录。'],
    ],
  },
);
