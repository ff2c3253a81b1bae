import { formatBoard, presets, serializeGame, toBoard } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { play } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { storedGame } from './stored.js';

const mine = play('mine', 40);
const mineToo = play('mine too', 30, { rows: 5, cols: 5, ...presets.tally });
const theirs = play('theirs', 60, mineToo.state.rules);
const stored = { ...storedGame(mine), ...storedGame(mineToo, '5x5-tally') };

describe.each(HANDS)('by %s', (hand) => {
  test('the game is saved to a file, and its board copied', async () => {
    const visitor = await arrive({ hand, stored });
    const file = await visitor.download(() => visitor.press('Menu', 'Share', 'Save to a file'));
    expect(file).toBe(serializeGame(mine));
    expect(await visitor.copy('Copy board')).toBe(formatBoard(toBoard(mine.state), 'rows'));
  });

  test('a file is previewed and played, and replaces none of the visitor’s games', async () => {
    const visitor = await arrive({ hand, stored });
    const chooser = visitor.page.waitForEvent('filechooser');
    await visitor.press('Menu', 'My games', 'Load a game', 'Choose a file');
    const buffer = Buffer.from(serializeGame(theirs));
    await (await chooser).setFiles({ name: 'theirs.json', mimeType: 'application/json', buffer });
    await visitor.seesGame(theirs, 'dialog');
    await visitor.press('Play this game');
    await visitor.seesGame(theirs);

    await visitor.press('Try again');
    await visitor.seesGame(play('theirs', 0, theirs.state.rules));
    await visitor.press('Bring back the last game', 'My game');
    await visitor.seesGame(mine);
    await visitor.page.reload();
    await visitor.press('Menu', 'My games', 'Loaded game');
    await visitor.seesGame(theirs);
    expect(await visitor.stored('2048:game:5x5-tally')).toBe(serializeGame(mineToo));
  });
});

test('a board pasted on the page is previewed, and a mistake in it is named', async () => {
  const visitor = await arrive();
  const { page } = visitor;
  await visitor.paste('2 4\n0 512');
  await expect
    .poll(() => visitor.board('dialog'))
    .toEqual([
      [2, 4],
      [0, 512],
    ]);
  await page.getByLabel('Or paste').fill('2 4\n3 512');
  await visitor.sees('"3", in row 2, column 1, is not a tile');
  expect(await visitor.button('Play this game').count()).toBe(0);
});

test('a doubtful file opens as a draft beside its text, to be mended and played', async () => {
  const visitor = await arrive();
  const { page } = visitor;
  const text = '2 0 0\n0 4 0\n0 0 64\nΣκορ: 280';
  const buffer = Buffer.from(`\ufeff${text}`, 'utf16le');
  await visitor.press('Menu', 'My games', 'Load a game');
  await page.locator('[type=file]').setInputFiles({ name: 'a.txt', mimeType: '', buffer });
  await visitor.sees('unclear whether line 4 gives the score');
  const score = page.getByRole('spinbutton', { name: 'Score' });
  expect([await page.getByLabel('Or paste').inputValue(), await score.inputValue()]).toEqual([
    text,
    '280',
  ]);

  await visitor.button('empty, row 1, column 2').click();
  await score.fill('-4');
  await visitor.press('Play this board');
  await visitor.seesPanel('Load a game');
  await score.fill('284');
  await visitor.press('Play this board');
  await visitor.seesPanel(null);
  await expect.poll(async () => (await visitor.board()).join(' / ')).toBe('2,2,0 / 0,4,0 / 0,0,64');
  await visitor.sees('284');
});

test('a dropped file is refused in the visitor’s language', async () => {
  const visitor = await arrive({ locale: 'zh-CN' });
  const dataTransfer = await visitor.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['2 4\n3 512'], '<b>board.txt'));
    return transfer;
  });
  await visitor.page.dispatchEvent('main', 'drop', { dataTransfer });
  await visitor.sees('第 2 行第 1 列的“3”不是方块');
  await visitor.sees('<b>board.txt');
});

test('with nothing loaded, that address shows the visitor’s own game', async () => {
  const visitor = await arrive({ stored, url: `${SITE}#loaded` });
  await visitor.seesGame(mine);
});

test('where the clipboard refuses, the text is shown to be copied by hand', async () => {
  const visitor = await arrive({ stored });
  await visitor.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  await visitor.press('Menu', 'Share', 'Copy board');
  expect(await visitor.page.getByLabel('Copy it from here').inputValue()).toBe(
    formatBoard(toBoard(mine.state), 'rows'),
  );
});
