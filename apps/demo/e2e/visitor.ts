import { toBoard, type Board, type Direction, type Game } from '@2048/core';
import { text as readAll } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, Locator, Page } from 'playwright';
import { expect } from 'vitest';
import { DOUBLE_TAP } from '../src/ui/navigation/second-tap.js';
import { nextMove } from '../test/games.js';
import { aim } from './tap.js';

const MOST_TABS = 40;
const SWIPE = 80;
const MOVES: Record<Direction, readonly [key: string, x: number, y: number]> = {
  up: ['ArrowUp', 0, -1],
  right: ['ArrowRight', 1, 0],
  down: ['ArrowDown', 0, 1],
  left: ['ArrowLeft', -1, 0],
};

/** Runs in the page. An element is gone once it is removed, or is behind a dialog. */
function placeFromFocus(element: Element): 'focused' | 'gone' | 'before' | 'after' {
  const focused = document.activeElement ?? document.body;
  if (element === focused) return 'focused';
  const reachable = document.querySelector('dialog[open]') ?? document;
  if (!reachable.contains(element)) return 'gone';
  const isBefore = focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBefore ? 'before' : 'after';
}

/** Runs in the page. The values on a board, or no rows if there is no such board. */
function readBoard(selector: string): Board {
  const board = document.querySelector<HTMLElement>(selector);
  const valueAt = (row: number, col: number): number => {
    const tile = `[data-part=tile][data-row="${row}"][data-col="${col}"]:not([data-state=merging])`;
    return Number(board?.querySelector(tile)?.getAttribute('data-value') ?? 0);
  };
  return Array.from({ length: Number(board?.dataset.rows ?? 0) }, (_, row) =>
    Array.from({ length: Number(board?.dataset.cols) }, (_, col) => valueAt(row, col)),
  );
}

/** Someone at the site, who does everything with one hand: by keys alone, or by touch alone. */
export class Visitor {
  readonly page: Page;
  private readonly touch: boolean;
  private screen?: CDPSession;
  private lastTap = { x: 0, y: 0, at: -Infinity };

  constructor(page: Page, touch: boolean) {
    this.page = page;
    this.touch = touch;
  }

  button(name: string | RegExp): Locator {
    const reachable = this.page.locator('dialog[open], main:not(:has(dialog[open]))');
    return reachable.getByRole('button', { name, exact: true }).last();
  }

  /** Finding an element by its role is slow, so it is found again only if it has been replaced. */
  private async tabTo(target: Locator): Promise<void> {
    let element = await target.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      const place = await element.evaluate(placeFromFocus);
      if (place === 'focused') return;
      if (place === 'gone') element = await target.elementHandle();
      else await this.page.keyboard.press(place === 'before' ? 'Shift+Tab' : 'Tab');
    }
    throw new Error('Tab does not reach it.');
  }

  /** Taps a target once it is still, and aims again if it has moved from under the finger. */
  private async tap(target: Locator): Promise<void> {
    const { x, y } = await aim(target);
    // The site would take a tap near the last one for half of a double tap.
    const last = this.lastTap;
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels + 2)
      await pause(Math.max(last.at + DOUBLE_TAP.ms - performance.now(), 0));
    await this.page.touchscreen.tap(x, y);
    const hasLanded = await this.page.evaluate(() => window.tapLanded);
    this.lastTap = { x, y, at: performance.now() };
    if (!hasLanded) await this.tap(target);
  }

  async use(target: Locator): Promise<void> {
    if (this.touch) return this.tap(target);
    await this.tabTo(target);
    await this.page.keyboard.press('Space');
  }

  /** Presses the buttons of these names, one after another. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.use(this.button(name));
  }

  async choose(group: string, option: string | RegExp): Promise<void> {
    const radios = this.page.getByRole('group', { name: group });
    const radio = radios.getByRole('radio', { name: option });
    if (this.touch) return this.tap(radio);
    await this.tabTo(radios.getByRole('radio', { checked: true }));
    while (!(await radio.isChecked())) await this.page.keyboard.press('ArrowDown');
  }

  /** Chooses from a select, whose list the browser itself draws. */
  async select(name: string, option: string): Promise<void> {
    const select = this.page.getByRole('combobox', { name });
    if (!this.touch) await this.tabTo(select);
    await select.selectOption({ label: option });
  }

  async move(...directions: Direction[]): Promise<void> {
    await this.page.locator('main:not(:has(dialog[open])) .screen').waitFor();
    for (const direction of directions) {
      const [key, x, y] = MOVES[direction];
      await (this.touch ? this.swipe(x, y) : this.page.keyboard.press(key));
    }
  }

  /** Makes the move that `play` would make next, and sees it made. Gives the game after it. */
  async playOn(game: Game): Promise<Game> {
    const [direction, next] = nextMove(game);
    await this.move(direction);
    await this.seesGame(next);
    return next;
  }

  /** Swipes from the middle of the board, or from a point. */
  async swipe(across: number, down: number, from?: [x: number, y: number]): Promise<void> {
    const box = await this.page.locator('.screen > [data-part=board]').boundingBox();
    if (!box) throw new Error('No board is on show.');
    const screen = (this.screen ??= await this.page.context().newCDPSession(this.page));
    const [x, y] = from ?? [box.x + box.width / 2, box.y + box.height / 2];
    const end = { x: x + across * SWIPE, y: y + down * SWIPE };
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async board(within = '.screen'): Promise<Board> {
    const selector = `${within} [data-part=board]`;
    const board = await this.page.evaluate(readBoard, selector);
    if (board.length > 0) return board;
    await this.page.locator(selector).waitFor();
    return this.board(within);
  }

  async seesGame({ state }: Game, within?: string): Promise<void> {
    await expect.poll(() => this.board(within)).toEqual(toBoard(state));
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async seesPanel(title: string | null): Promise<void> {
    const titles = this.page.locator('dialog[open] h2');
    await expect.poll(() => titles.allTextContents()).toEqual(title ? [title] : []);
    if (!title) await this.page.waitForFunction(() => !history.state?.panel);
  }

  /** Presses a button that copies, and reads the clipboard. */
  async copy(name: string): Promise<string> {
    const read = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.press(name);
    await expect.poll(read).not.toBe('');
    return read();
  }

  /** Puts a text on the clipboard, and pastes it by the keys or by `act`. */
  async paste(
    text: string,
    act = () => this.page.keyboard.press('ControlOrMeta+V'),
  ): Promise<void> {
    await this.page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await act();
  }

  /** Does something that downloads a file, and reads the file. */
  async download(act: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return readAll(await download.createReadStream());
  }

  /** The same visitor, in one more tab. */
  async openTab(url = this.page.url()): Promise<Visitor> {
    const page = await this.page.context().newPage();
    await page.goto(url);
    await page.locator('h1:not(.stand-in *)').waitFor();
    return new Visitor(page, this.touch);
  }

  stored(key: string): Promise<string | null> {
    return this.page.evaluate((name) => localStorage.getItem(name), key);
  }
}
