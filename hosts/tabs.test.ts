// Real tabs, each with its own copy of localStorage, that play and save at the same moment.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium, type Browser, type Page } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chromiumOptions } from '../scripts/chromium.js';

const ROUNDS = 5;

/** `play` makes three bursts of moves, and gives each line of play that the tab has shown. */
const PAGE = `
  import { legalMoves, turnsOf } from '@2048/core';
  import { createGameStore } from '@2048/react';

  const lineOf = (game) => Array.from(turnsOf(game), ({ turn }) => turn.direction[0]).join('');
  const open = (storageKey) => createGameStore({ storageKey, seed: 1, rules: { rows: 8, cols: 8 } });

  window.play = async ({ key, startAt, turn, byProgram }) => {
    const store = open(key);
    const { connect, assist, move, flush } = store.getState();
    const shown = [];
    connect();
    for (let burst = 0; burst < 3; burst++) {
      await new Promise((resolve) => setTimeout(resolve, startAt + 60 * burst - Date.now() - 10));
      while (Date.now() < startAt + 60 * burst);
      for (let count = 0; count < 4; count++) {
        if (byProgram) assist();
        move(legalMoves(store.getState().game.state).at(turn - (count % 2)));
      }
      shown.push(lineOf(store.getState().game));
      flush();
    }
    return shown;
  };

  window.storedLines = (key) => {
    const { game, earlierGames } = open(key).getState();
    return [game, ...earlierGames()].map(lineOf);
  };
`;

let browser: Browser;
let tabs: [Page, Page];

beforeAll(async () => {
  const source = (name: string): string =>
    join(import.meta.dirname, '../packages', name, 'src/index.ts');
  const { outputFiles } = buildSync({
    stdin: { contents: PAGE, resolveDir: import.meta.dirname },
    alias: { '@2048/core': source('core'), '@2048/react': source('react') },
    bundle: true,
    write: false,
    logLevel: 'error',
  });
  browser = await chromium.launch(chromiumOptions());
  const context = await browser.newContext();
  await context.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await context.addInitScript(outputFiles.map(({ text }) => text).join(''));
  tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto('http://localhost/');
});

afterAll(() => browser.close());

test.for([
  ['a player', false],
  ['a program', true],
] as const)('no move is lost to %s in another tab', async ([other, byProgram]) => {
  let forks = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [key, startAt] = [`${other} ${round}`, Date.now() + 150];
    const players = [
      { key, startAt, turn: 0 },
      { key, startAt, turn: 1, byProgram },
    ];
    const shown = await Promise.all(
      tabs.map((tab, index) => tab.evaluate<string[]>(`play(${JSON.stringify(players[index])})`)),
    );

    const storedLines = (): Promise<string[]> => tabs[0].evaluate(`storedLines('${key}')`);
    async function lost(): Promise<string[]> {
      const stored = await storedLines();
      return shown.flat().filter((line) => !stored.some((kept) => kept.startsWith(line)));
    }
    await expect.poll(lost).toEqual([]);
    forks += (await storedLines()).length - 1;
  }
  // Otherwise the tabs merely took turns, and nothing was put to the test.
  expect(forks).toBeGreaterThan(0);
});
