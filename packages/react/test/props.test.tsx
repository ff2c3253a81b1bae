import * as api from '@2048/react';
import {
  Board,
  BoardView,
  createGame,
  Game2048,
  GameRoot,
  Score,
  step,
  useGame,
} from '@2048/react';
import { zhCN } from '@2048/react/locales';
import { createRef, StrictMode, useState } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import {
  gameOf,
  gameOn,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  OPEN,
  part,
  press,
  sleep,
  tiles,
} from './page.js';
import { KEY, storeGame } from './storage.js';

function Probe() {
  const { seed, length, state } = useGame(({ game }) => game);
  return <output>{`${seed} ${state.rules.cols} ${length}`}</output>;
}
const probed = () => document.querySelector('output').textContent;
const strict = (props) => (
  <StrictMode>
    <Game2048 {...props}>
      <Probe />
    </Game2048>
  </StrictMode>
);

describe('a changed prop', () => {
  async function changed(before, after) {
    const { rerender } = await render(strict(before));
    for (const code of ['KeyA', 'KeyS', 'KeyD']) press(part('board'), code);
    await rerender(strict(after));
    return probed();
  }

  it.each([
    ['an equal inline object', { seed: 1, rules: { cols: 5, rows: 4 } }, '1 5 3'],
    ['undo', { seed: 1, rules: { cols: 5 }, undo: false }, '1 5 3'],
    ['seed', { seed: 2, rules: { cols: 5 } }, '2 5 0'],
    ['rules', { seed: 1, rules: { cols: 3 } }, '1 3 0'],
    ['no rules', { seed: 1 }, '1 4 0'],
  ])('%s', async (_, after, expected) => {
    expect(await changed({ seed: 1, rules: { cols: 5 } }, after)).toBe(expected);
    expect(page.getByRole('button', { name: 'Undo' }).elements()).toHaveLength(
      after.undo === false ? 0 : 1,
    );
  });

  it('rules drop a limit that they no longer name', async () => {
    await changed({ seed: 1, rules: { maxMoves: 3 } }, { seed: 1 });
    for (const code of ['KeyA', 'KeyS', 'KeyD', 'KeyW']) press(part('board'), code);
    await expect.poll(probed).toBe('1 4 4');
  });

  it('newGame decides what Try again deals', async () => {
    const { rerender } = await render(strict({ game: NEARLY_OVER }));
    await rerender(strict({ game: NEARLY_OVER, newGame: 'same-tiles' }));
    press(part('board'), 'KeyA');
    await page.getByText('Try again').click();
    expect([probed(), part('score').textContent]).toEqual(['1 3 0', 'Score 1,500']);
  });

  it.each([
    ['are removed', undefined, {}],
    ['change with a remount, before the game is saved', 'again', { rules: { cols: 3 } }],
  ])('rules that %s hold after a reload, and the game is kept', async (_, key, after) => {
    const app = (props, id) => <Game2048 key={id} seed={1} storageKey={KEY} {...props} />;
    const { rerender, unmount } = await render(app({ rules: { cols: 5 } }));
    for (const code of ['KeyA', 'KeyS', 'KeyD']) press(part('board'), code);
    await rerender(app(after, key));
    const cols = after.rules?.cols ?? 4;
    expect(part('board').dataset.cols).toBe(`${cols}`);
    for (const code of ['KeyA', 'KeyS']) press(part('board'), code);
    await unmount();
    const { game, replaced } = api.createGameStore({ storageKey: KEY, ...after }).getState();
    expect([game.state.rules.cols, game.length > 0, replaced.length]).toEqual([cols, true, 3]);
  });

  it('storageKey saves one game and opens the other', async () => {
    storeGame(17);
    expect(await changed({ seed: 1, storageKey: 'other' }, { seed: 3, storageKey: KEY })).toBe(
      '1 4 17',
    );
    expect(api.parseGame(localStorage.getItem('other')).game.length).toBe(3);
  });
});

it("passes a div's props and ref to the root", async () => {
  const ref = createRef();
  await mount({ game: OPEN }, { ref, id: 'own', className: 'wide', theme: 'mint' });
  expect(ref.current).toBe(part('root'));
  expect(ref.current.matches('#own.wide[data-status=playing]')).toBe(true);
});

it('plays in a layout of its own parts', async () => {
  await render(
    <GameRoot game={NEARLY_WON}>
      <Board />
      <Score />
    </GameRoot>,
  );
  press(part('board'), 'KeyA');
  await expect.element(part('score')).toHaveTextContent('2,048');
  expect(part('overlay').textContent).toContain('You win!');
});

it.each(
  Object.entries(api).filter(([name]) =>
    /Buttons?$|^(Board|Score|Best|Overlay|StorageNotice)$/.test(name),
  ),
)('%s outside a root names both', (name, Part) => {
  expect(() => renderToString(<Part />)).toThrow(`${name} must be used inside GameRoot`);
});

describe('BoardView', () => {
  it('draws the arrow of its hint, until that is taken away', async () => {
    const screen = await render(<BoardView state={OPEN.state} hint="left" />);
    const arrow = () => getComputedStyle(part('board'), '::after').content;
    expect([part('board').dataset.hint, arrow()]).toEqual(['left', '""']);
    await screen.rerender(<BoardView state={OPEN.state} />);
    expect(arrow()).toBe('none');
  });

  it('is controlled by the host', async () => {
    function Controlled() {
      const [state, setState] = useState(gameOn('0 0 32 / 0 0 0').state);
      return (
        <BoardView state={state} onMove={(direction) => setState((now) => step(now, direction))} />
      );
    }
    await render(<Controlled />);
    press(part('board'), 'KeyA');
    press(part('board'), 'KeyS');
    await expect
      .poll(() => Object.fromEntries(Object.entries(tiles()[0].dataset)))
      .toMatchObject({ value: '32', row: '1', col: '0' });
  });

  it('without onMove takes neither keys nor focus', async () => {
    await render(<BoardView state={OPEN.state} keyboard="page" />);
    expect([press(part('board'), 'ArrowUp'), part('board').tabIndex]).toEqual([false, -1]);
  });
});

it('draws tiles with renderTile, or the number where that gives nothing', async () => {
  await mount({ game: OPEN }, { renderTile: ({ value }) => (value === 2 ? '🌱' : undefined) });
  expect(tiles().map((tile) => tile.textContent)).toEqual(['🌱', '8']);
});

describe('labels', () => {
  it('leave no English, seen or spoken', async () => {
    const coach = { suggest: vi.fn(async () => 'left') };
    const children = [api.SaveButton, api.LoadButton, api.DirectionButtons].map((Part, key) => (
      <Part key={key} />
    ));
    children.push(
      <api.HintButton key="hint" coach={coach} />,
      <api.AutoplayButton key="autoplay" coach={coach} />,
    );
    const { store, board } = await mount({ game: OPEN }, { labels: zhCN, children });
    store.getState().load(NEARLY_WON);
    press(board, 'KeyA');
    await expect.poll(() => board.querySelector('[aria-live]').textContent).toContain('你赢了');
    const spoken = [...part('root').querySelectorAll('*')].flatMap(
      ({ ariaLabel, ariaDescription, title }) => [ariaLabel, ariaDescription, title],
    );
    expect([part('root').textContent, ...spoken].join('').match(/[a-z]+/g)).toBeNull();
    expect(part('root').lang).toBe('zh-CN');
  });

  it('stay text, and set the form of numbers', async () => {
    const { store } = await mount(
      { game: createGame({ seed: 1, score: 1234567 }) },
      { labels: { locale: 'de', score: '<b>$&{other}</b>' } },
    );
    await sleep(0);
    expect(part('score').textContent).toBe('<b>$&{other}</b> 1.234.567');
    expect(gameOf(store).state.score).toBe(1234567);
  });
});
