import { bilingual } from '../language/words.js';

export const words = bilingual(
  {
    title: 'Share',
    challenge: 'Challenge',
    aboutChallenge: 'A friend starts from the same tiles and rules, with your score to beat.',
    noChallenge:
      'This game began from a loaded board, so it cannot be dealt again. Share its replay.',
    challengeLink: 'Challenge link',
    copyChallenge: 'Copy challenge link',
    replay: 'Replay',
    aboutReplay: 'Anyone can watch this game, move by move. The link itself holds all of it.',
    tooLong: 'This game is too long for a link. Send it as a file, which Load opens.',
    replayLink: 'Replay link',
    copyReplay: 'Copy replay link',
    save: 'Save to a file',
    toBeat: 'To beat',
    beaten: 'Beaten',
    damaged: 'This link is cut off or has been altered. Ask for it again, and copy all of it.',
    newer:
      'This link is from a newer version of the game. Close the game’s tabs, then try it again.',
  },
  {
    title: '分享',
    challenge: '挑战',
    aboutChallenge: '朋友会从相同的方块和规则开始，挑战你的得分。',
    noChallenge: '这一局从读取的棋盘开始，无法重新发牌。可以分享它的回放。',
    challengeLink: '挑战链接',
    copyChallenge: '复制挑战链接',
    replay: '回放',
    aboutReplay: '任何人都可以逐步观看这一局，全部内容都在链接里。',
    tooLong: '这一局太长，链接装不下。请以文件发送，对方可用“读取游戏”打开。',
    replayLink: '回放链接',
    copyReplay: '复制回放链接',
    save: '保存为文件',
    toBeat: '目标分',
    beaten: '已超越',
    damaged: '这个链接不完整或已被改动。请重新获取，并完整复制。',
    newer: '这个链接来自较新的版本。请关闭游戏的所有标签页后再试。',
  },
);
