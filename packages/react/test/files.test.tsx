import { LoadButton, parseGame, presets, SaveButton, serializeGame, toBoard } from '@2048/react';
import { zhCN } from '@2048/react/locales';
import { expect, it, onTestFinished, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { gameOf, mount, OPEN, play } from './page.js';
import { gameAfter, notice } from './storage.js';

const ARCHIVE = '2\n4\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n0\n128\n';
/** Two 2s at the top left, a move to the left, and a new 2 beside their 4. */
const REPLAY = '4x4-1_00000g00i';

/** Within the page, since a real upload of some megabytes takes seconds. */
function choose(content: string | File) {
  const files = new DataTransfer();
  files.items.add(content instanceof File ? content : new File([content], 'archive.txt'));
  const input = Object.assign(document.querySelector('input'), { files: files.files });
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

const withLoad = (options = { game: OPEN }, props = {}) =>
  mount(options, { children: <LoadButton />, ...props });

it('Save downloads the whole game', async () => {
  const { store } = await mount({ game: gameAfter(15) }, { children: <SaveButton /> });
  let download;
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    download = { name: this.download, response: fetch(this.href) };
  });
  onTestFinished(() => click.mockRestore());
  await page.getByText('Save').click();
  expect(download.name).toBe('2048-save.json');
  expect(parseGame(await (await download.response).text()).game).toEqual(gameOf(store));
});

it('Load opens the file picker', async () => {
  await withLoad();
  const opened = vi.fn((event) => event.preventDefault());
  document.querySelector('input').addEventListener('click', opened);
  await page.getByText('Load').click();
  expect(opened).toHaveBeenCalledOnce();
});

it('Load opens a save, and the game that it replaces can be brought back', async () => {
  const { store } = await withLoad();
  choose(serializeGame(gameAfter(15)));
  await expect.poll(() => gameOf(store)).toEqual(gameAfter(15));
  await page.getByText('Bring back').click();
  expect(gameOf(store)).toBe(OPEN);
});

it("Load opens a board under the game's scoring, and the same file again", async () => {
  const { store } = await withLoad({ rules: { rows: 3, ...presets.tally } });
  for (let time = 0; time < 2; time++) {
    await userEvent.upload(document.querySelector('input'), new File([ARCHIVE], 'archive.txt'));
    await expect.poll(notice).toBe('Game loaded.');
    expect([toBoard(gameOf(store).state)[3], gameOf(store).state.score]).toEqual([
      [0, 0, 0, 128],
      134,
    ]);
    play(store, 1);
    await expect.poll(notice).toBe('');
  }
});

it('Load opens a board under all of the rules, with the default target of its size', async () => {
  const { store } = await withLoad({ rules: { rows: 2, cols: 2, maxUndos: 1, powerUps: true } });
  choose(ARCHIVE);
  await expect.poll(notice).toBe('Game loaded.');
  expect(gameOf(store).state.rules).toMatchObject({ target: 2048, maxUndos: 1, powerUps: true });
});

it.each([
  [`Σκορ: 700\n${ARCHIVE}`, undefined, 'line 1 gives the score: "Σκορ: 700"'],
  [ARCHIVE.slice(2), undefined, '15'],
  [ARCHIVE.slice(2), zhCN, '找到了 15 个数字'],
  [ARCHIVE.replace('128', '3'), zhCN, '第 4 行第 4 列的“3”'],
  [`${REPLAY}???`, undefined, 'damaged at move 2'],
  [`${REPLAY}???`, zhCN, '第 2 步'],
  [`${REPLAY}???`, { 'refusal.damaged': 'Kaputt.' }, 'Kaputt.'],
  ['0 '.repeat(2 ** 21), undefined, '1 MB'],
])('Load names the cause of a refusal, and the game stays: %#', async (content, labels, cause) => {
  const { store } = await withLoad({ game: OPEN }, { labels });
  choose(content);
  await expect.poll(notice).toContain(cause);
  expect(gameOf(store)).toBe(OPEN);
});

it('Load opens a replay with its moves, and says when only a final board opened', async () => {
  const { store } = await withLoad();
  choose(REPLAY);
  await expect.poll(notice).toBe('Game loaded.');
  expect([gameOf(store).length, toBoard(gameOf(store).state)[0]]).toEqual([1, [4, 2, 0, 0]]);
  const finalBoard = { pieces: [7, 0, 0, 0, 0, 0, 0, 0, 0], score: 9 };
  const header = JSON.stringify({ finalBoard, type: 'org.andstatus.game2048:GameRecord:2' });
  choose(header.padEnd(2_500_000));
  await expect.poll(notice).toContain('final board');
  expect(toBoard(gameOf(store).state)[0]).toEqual([128, 0, 0]);
});

it('of two files, the one that was chosen last is the one that stays', async () => {
  const { store } = await withLoad();
  const slow = new File([ARCHIVE], 'slow.txt');
  const bytes = await slow.arrayBuffer();
  let finish;
  slow.arrayBuffer = () => new Promise((resolve) => (finish = () => resolve(bytes)));
  choose(slow);
  choose(REPLAY);
  await expect.poll(notice).toBe('Game loaded.');
  finish();
  await new Promise((resolve) => setTimeout(resolve));
  expect(gameOf(store).length).toBe(1);
});
