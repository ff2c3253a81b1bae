// Simplified Chinese, model-written.
import { fillIn } from '@2048/core';
import type { Direction, ImportNotice, RefusalCode, RefusalReason } from '@2048/core';
import type { Words } from './english.js';

const USAGE = `用法：npm run terminal -- [选项]

  --file 文件名  读取和保存所用的文件（默认：archive.txt）。
                 .txt 文件只保存棋盘，其他文件名保存整局游戏。
  --size 大小    5 表示 5×5，也可写成“行x列”，如 3x4；每边 2 到 10（默认：4）。
  --rules 规则   tally：分数是棋盘上的数字之和（默认）。
                 classic：分数是每次合并的累计，与原版游戏相同。
  --seed 文本    种子和走法相同，游戏就相同（默认：随机）。
  -h, --help     显示本帮助。

用 W A S D 或方向键移动。U 撤销，H 提示，Q 打开菜单。
通过管道输入时，每行一条命令。`;

const DIRECTIONS: Record<Direction, string> = { up: '上', right: '右', down: '下', left: '左' };

const FILE_ERRORS: Record<string, string> = {
  ENOENT: '文件或文件夹不存在',
  ENOTDIR: '文件或文件夹不存在',
  EACCES: '没有权限',
  EPERM: '没有权限',
  EROFS: '磁盘是只读的',
  ENOSPC: '磁盘已满',
  ELOOP: '符号链接形成了循环',
  EISDIR: '这不是普通文件',
};

const REFUSALS: Record<RefusalCode | RefusalReason, string> = {
  'not-a-save': '这不是 2048 的存档。',
  'newer-version': '这个存档来自更新版本的游戏（格式 {version}）。',
  damaged: '存档已损坏。',
  'cut-off': '存档不完整，缺少了一部分。',
  'too-large': '文件太大，上限是 1 MB。',
  'too-deep': '内容嵌套太深。',
  'not-text': '这不是文本文件。',
  'no-board': '没有找到棋盘或存档。',
  'several-boards': '似乎有不止一个棋盘，请只保留一个。',
  'not-square': '{count} 个数字排不成正方形棋盘，4×4 的棋盘需要 16 个。',
  ragged: '第 {row} 行有 {count} 格，应为 {expected} 格。',
  'unclear-line': '无法确定第 {line} 行是否属于棋盘：“{value}”。',
  'unclear-edges': '从第 {line} 行起，无法确定哪些格子是空的。请在每个空格里填 0。',
  'unclear-score': '无法确定第 {line} 行是否为分数：“{value}”。',
  unsupported: '这是 {name} 的回放，无法在这里打开。',
  'bad-size': '棋盘是 {rows}×{cols}，但每边必须是 2 到 10。',
  'wrong-size': '存档写明棋盘是 {rows}×{cols}，但内容与之不符。',
  'bad-tile': '第 {row} 行第 {col} 列的“{value}”不是有效的方块：应为 2 到 2^101 之间的 2 的幂。',
  exponents: '这些数字像是指数（第 {row} 行第 {col} 列是 {value}），应填写 2、4、8 等方块数值。',
  'no-tiles': '棋盘上没有方块。',
  'bad-score': '分数“{value}”不是非负整数。',
  'bad-move': '回放在第 {move} 步损坏。',
  'bad-opening': '回放的开局方块已损坏。',
  'cut-off-move': '回放不完整，在第 {move} 步中断。',
  'export-too-large': '导出文件太大，上限是 32 MB。',
  'second-board': '第 {line} 行似乎是另一个棋盘的开头，请只保留一个。',
};

const NOTICES: Record<ImportNotice['code'], string> = {
  'final-board': '这局游戏的走法无法按本游戏的规则重放，已打开它的最终棋盘。',
};

export const chinese: Words = {
  usage: USAGE,
  badOption: (option) => `未知选项：${option}`,
  noValue: (option) => `${option} 需要一个值。`,
  badSize: (size) => `--size 应写成 5 或 3x4，每边 2 到 10，不能是“${size}”。`,
  badRules: (rules) => `--rules 应为 tally 或 classic，不能是“${rules}”。`,

  menu: ['1  开始游戏', '2  读取存档并开始', '3  保存', '4  退出', 'n  新游戏'],
  bringBack: 'b  找回上一局',
  keys: {
    move: 'WASD 或方向键：移动',
    swap: 'x：交换',
    remove: 'r：移除',
    undo: 'u：撤销',
    hint: 'h：提示',
    newGame: 'n：新游戏',
    menu: 'q：菜单',
  },
  keysToPick: '最上一行和最左一列是 1，0 表示 10   q：取消',
  score: (score) => `分数：${score}`,
  movesLeft: (count) => `剩余步数：${count}`,
  undosLeft: (count) => `剩余撤销：${count}`,
  uses: (swaps, removals) => `交换：${swaps}   移除：${removals}`,

  won: (target) => `你赢了！合成了 ${target}。`,
  playOn: '移动即可继续游戏。',
  over: '游戏结束：已经无法移动。',
  outOfMoves: '游戏结束：步数已用完。',
  ended: '游戏结束：这一局已被终止。',
  stuck: '已经无法移动，但道具也许能解围。',
  blocked: '这个方向无法移动。',
  noUndo: '没有可以撤销的移动。',
  undoBarred: '不能再撤销了。',
  hint: (direction) => `提示：向${DIRECTIONS[direction]}。`,
  unknownKey: (key) => `无效按键：${key}`,
  tooNarrow: '请加宽窗口以显示棋盘。',
  unsaved: '有尚未保存的移动，仍要退出吗？   y：退出   n：留下   3：保存',
  unsavedPrevious: '上一局尚未保存，仍要退出吗？   y：退出   n：留下',

  pick: {
    swap: '请依次输入要交换的两个方块的行号和列号：',
    remove: '请输入要移除的方块的行号和列号：',
  },
  noUse: { swap: '不能再交换了。', remove: '不能再移除了。' },
  badPick: {
    swap: '只能交换两个数值不同的方块。',
    remove: '只能移除方块，且不能是最后一个。',
  },
  offBoard: (limit) => `请输入 1 到 ${limit}。`,
  cancelled: '已取消。',

  loaded: (file) => `已读取 ${file}。`,
  saved: (file) => `已保存到 ${file}。`,
  keptCopy: (copy) => `文件原有的内容已另存为 ${copy}。`,
  noGame: '没有可以保存的游戏。',
  cannotLoad: (file, why) => `无法读取 ${file}：${why}`,
  cannotSave: (file, why) => `无法保存 ${file}：${why}`,
  fileError: (code) => `${FILE_ERRORS[code] ?? code}。`,
  notice: ({ code }) => NOTICES[code],
  refusal: ({ code, reason, details }) => fillIn(REFUSALS[reason ?? code], details),
};
