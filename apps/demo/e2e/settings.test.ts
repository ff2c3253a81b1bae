import { describe, expect, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive, HANDS } from './arrive.js';
import { nearlyLost } from './endgame.js';
import { storedGame } from './stored.js';

const game = play('mine', 40);

describe.each(HANDS)('by %s', (hand) => {
  test('each size and rule set keeps its own game', async () => {
    const visitor = await arrive({ hand, stored: storedGame(game) });
    await visitor.press(/^Mode/, 'Fewer rows', 'More columns');
    await visitor.choose('Rules', /Tally/);
    await visitor.press('Close');
    await visitor.move('left', 'up', 'right');
    await expect.poll(() => visitor.stored('2048:game:3x5-tally')).toContain('"total"');
    await visitor.page.reload();
    expect((await visitor.board()).map((row) => row.length)).toEqual([5, 5, 5]);

    await visitor.press(/^Mode/, 'More rows', 'Fewer columns');
    await visitor.choose('Rules', /Classic/);
    await visitor.seesGame(game);
  });

  test('the other settings take effect and are remembered', async () => {
    const visitor = await arrive({ hand, stored: storedGame(game) });
    const { page } = visitor;
    await visitor.press('Menu', 'Settings');
    await visitor.choose('Theme', 'Console');
    await visitor.choose('Animation', 'Off');
    await visitor.choose('Undos', 'Off');
    await visitor.use(page.getByLabel('Direction buttons'));
    await visitor.select('Language', '中文（中国）');
    await visitor.press('关闭');
    await visitor.seesPanel(null);
    await page.reload();

    await visitor.press('向下', '向左');
    expect(
      await page.locator('html[lang=zh-CN] [data-part=root][data-theme=console]').count(),
    ).toBe(1);
    expect(await visitor.button('撤销').count()).toBe(0);
    expect(await visitor.stored('2048:settings')).toContain('"animation":"off"');
    await expect.poll(() => visitor.stored('2048:game:4x4-classic')).toMatch(/"length":4[12]/);
  });
});

test('the language is the browser’s at first', async () => {
  const visitor = await arrive({ locale: 'zh-TW' });
  await visitor.press('菜单');
  await visitor.seesPanel('菜单');
});

test.each([
  ['unreadable', '{"version":1,"data":', 'could not be read', ':unreadable:1'],
  ['newer', '{"version":99}', 'are from a newer version', ''],
])(
  '%s settings and statistics are told of and kept, and the game goes on',
  async (_, text, notice, suffix) => {
    const ending = nearlyLost('mine');
    const stored = { ...storedGame(ending), '2048:settings': text, '2048:statistics': text };
    const visitor = await arrive({ stored });
    await visitor.sees(`Your settings ${notice}`);
    await visitor.press('Hint', 'Autoplay speed 1×');
    await visitor.move(nextMove(ending)[0]);
    await visitor.sees('Game over');
    expect(await visitor.stored(`2048:settings${suffix}`)).toBe(text);
    await visitor.press('Menu', 'Statistics');
    await visitor.sees('Your statistics could not be read');
    expect(await visitor.stored('2048:statistics')).toBe(text);
  },
);

test('with storage blocked, a game outlasts a visit to another size', async () => {
  const visitor = await arrive({
    prepare: (page) =>
      page.addInitScript(() => {
        Storage.prototype.getItem = Storage.prototype.setItem = (): never => {
          throw new DOMException('Blocked', 'SecurityError');
        };
      }),
  });
  await visitor.sees('Storage is blocked');
  await visitor.move('left', 'up', 'right');
  const board = await visitor.board();
  await visitor.press(/^Mode/, 'More rows', 'Fewer rows', 'Close', 'Menu', 'Settings');
  await visitor.sees('Your settings are not being saved');
  await expect.poll(() => visitor.board()).toEqual(board);
});

test('autoplay does not follow the player to the game of another size', async () => {
  const other = play('other', 20, { rows: 5 });
  const visitor = await arrive({ hand: 'touch', stored: storedGame(other, '5x4-classic') });
  await visitor.press('Hint', 'Autoplay', /^Mode/, 'More rows', 'Close');
  await visitor.seesPanel(null);
  expect(await visitor.button('Autoplay').getAttribute('aria-pressed')).toBe('false');
  await visitor.seesGame(other);
});

test('a change in one tab leaves what another tab has set, and its own game, as they are', async () => {
  const first = await arrive({ hand: 'touch', stored: storedGame(game) });
  const second = await first.openTab();
  await first.press(/^Mode/, 'More rows');
  await second.press('Hint', 'Autoplay speed 1×');
  await second.seesGame(game);
  await expect.poll(() => first.stored('2048:settings')).toMatch(/"rows":5.*"pace":"fast"/);
});
