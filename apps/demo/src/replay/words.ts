import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    title: 'Replay',
    score: 'Score',
    move: 'Move',
    position: (move: string, moves: string) => `Move ${move} of ${moves}`,
    play: 'Play',
    pause: 'Pause',
    previous: 'Previous move',
    next: 'Next move',
    speed: 'Speed',
    playOn: 'Play on from here',
    chart: (score: string) => `The score, rising to ${score}`,
    milestone: (tile: number) => `Go to the first ${tile}`,
  },
  {
    title: '回放',
    score: '得分',
    move: '步数',
    position: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
    play: '播放',
    pause: '暂停',
    previous: '上一步',
    next: '下一步',
    speed: '速度',
    playOn: '从这里接着玩',
    chart: (score) => `得分走势，最终为 ${score}`,
    milestone: (tile) => `跳到第一个 ${tile}`,
  },
);
