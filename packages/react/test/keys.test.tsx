import { createGameStore, extraKeys, Game2048, HintButton } from '@2048/react';
import { describe, expect, it, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { gameOf, mount, NEARLY_OVER, NEARLY_WON, OPEN, part, press, sleep } from './page.js';

describe('on the board', () => {
  it.each([
    ['ArrowUp', 'ArrowUp', 'up'],
    ['ArrowRight', 'ArrowRight', 'right'],
    ['ArrowDown', 'ArrowDown', 'down'],
    ['ArrowLeft', 'ArrowLeft', 'left'],
    ['KeyW', 'z', 'up'],
    ['KeyW', 'ц', 'up'],
    ['KeyW', 'W', 'up'],
    ['KeyD', 'd', 'right'],
    ['KeyS', 's', 'down'],
    ['KeyA', 'q', 'left'],
    ['Numpad4', 'ArrowLeft', 'left'],
  ])('%s, which types %s, moves %s', async (code, key, direction) => {
    const { store, board } = await mount();
    expect(press(board, code, { key, shiftKey: key === 'W' })).toBe(true);
    expect(gameOf(store).state.lastMove.direction).toBe(direction);
  });

  it.each([
    ['KeyS', { ctrlKey: true }],
    ['KeyA', { metaKey: true }],
    ['ArrowLeft', { altKey: true }],
    ['Tab', {}],
    ['KeyZ', { key: 'w' }],
    ['KeyA', { isComposing: true }],
    ['KeyA', { key: 'Process', keyCode: 229 }],
  ])('%s with %j is left alone', async (code, init) => {
    const { store, board } = await mount({ game: OPEN }, { keyboard: 'page' });
    expect(press(board, code, init)).toBe(false);
    expect(gameOf(store)).toBe(OPEN);
  });

  it('a held key repeats', async () => {
    const { store, board } = await mount({ seed: 1, rules: { rows: 10, cols: 10 } });
    board.focus();
    await userEvent.keyboard('{ArrowLeft>3/}');
    expect(gameOf(store).length).toBe(3);
  });

  it.each([
    ['won', NEARLY_WON],
    ['over', NEARLY_OVER],
  ])('a held key stops at the %s overlay', async (status, game) => {
    const { store, board } = await mount({ game });
    board.focus();
    await userEvent.keyboard('{ArrowLeft>8/}');
    expect(gameOf(store)).toMatchObject({ status, length: 1 });
    expect(part('root').dataset.status).toBe(status);
  });

  it("the host's handler runs first, and can cancel the move", async () => {
    const { store, board } = await mount(
      { game: OPEN },
      { onKeyDown: (event) => event.preventDefault() },
    );
    press(board, 'ArrowUp');
    expect(gameOf(store)).toBe(OPEN);
  });

  it('keyboard="off" takes no key', async () => {
    const { store, board } = await mount({ game: OPEN }, { keyboard: 'off' });
    expect(press(board, 'ArrowUp')).toBe(false);
    expect(gameOf(store)).toBe(OPEN);
  });
});

describe('keyboard="focus"', () => {
  it('lets arrows scroll the page, until a click puts focus in the game', async () => {
    const store = createGameStore({ game: OPEN });
    await render(
      <div style={{ height: 5000 }}>
        <Game2048 store={store} />
        <button>Outside</button>
      </div>,
    );
    await page.getByText('Score').click();
    await userEvent.keyboard('{ArrowDown}');
    await sleep(200);
    expect([gameOf(store).length, scrollY]).toEqual([1, 0]);

    await page.getByText('Outside').click();
    await userEvent.keyboard('{ArrowDown}');
    await expect.poll(() => scrollY).toBeGreaterThan(0);
    expect(gameOf(store).length).toBe(1);
  });

  it('keeps the keys after Undo has nothing left to undo', async () => {
    const { store, board } = await mount();
    press(board, 'ArrowUp');
    await page.getByRole('button', { name: 'Undo' }).click();
    await userEvent.keyboard('{ArrowLeft}');
    expect(gameOf(store).state.lastMove.direction).toBe('left');
  });
});

describe('keyboard="page"', () => {
  async function beside(element) {
    const { store } = await mount({ game: OPEN }, { keyboard: 'page' });
    const { container } = await render(element);
    return { store, target: container.querySelector('[id=target]') };
  }

  it('makes one move a press, with focus outside the game or in it', async () => {
    const { store, target } = await beside(<button id="target">Plain</button>);
    for (const [place, code] of [
      [document.body, 'KeyW'],
      [target, 'KeyS'],
      [part('board'), 'KeyA'],
    ])
      press(place, code);
    expect(gameOf(store).length).toBe(3);
  });

  it('passes over the key event with no key that a browser sends as it fills in a form', async () => {
    const { store } = await mount({ game: OPEN }, { keyboard: 'page' });
    const onError = vi.fn();
    addEventListener('error', onError);
    document.body.dispatchEvent(new Event('keydown', { bubbles: true }));
    removeEventListener('error', onError);
    expect([onError.mock.calls, gameOf(store)]).toEqual([[], OPEN]);
  });

  it('lets typing and arrows arrive in a field', async () => {
    const { store, target } = await beside(<input id="target" aria-label="Name" />);
    target.focus();
    await userEvent.keyboard('wsd{ArrowLeft}{ArrowLeft}a');
    expect(target.value).toBe('wasd');
    expect(gameOf(store)).toBe(OPEN);
  });

  it.each([
    '<textarea id="target"></textarea>',
    '<select id="target"></select>',
    '<input id="target" type="radio">',
    '<div contenteditable><b id="target">text</b></div>',
    '<div role="slider" id="target"></div>',
    '<div role="tablist"><button id="target"></button></div>',
    '<div role="menu"><div id="target"></div></div>',
    '<div role="dialog"><button id="target"></button></div>',
    '<dialog open><button id="target"></button></dialog>',
    '<video id="target"></video>',
  ])('leaves the keys to %s', async (html) => {
    const { store, target } = await beside(<div dangerouslySetInnerHTML={{ __html: html }} />);
    expect(press(target, 'ArrowUp')).toBe(false);
    expect(gameOf(store)).toBe(OPEN);
  });

  it('leaves the keys to a field in a shadow root', async () => {
    const { target } = await beside(<div id="target" />);
    const field = target
      .attachShadow({ mode: 'open' })
      .appendChild(document.createElement('input'));
    expect(press(field, 'KeyA')).toBe(false);
  });

  it('is deaf behind a modal dialog, even with focus on the body', async () => {
    const { target } = await beside(<dialog id="target" />);
    target.showModal();
    expect(press(document.body, 'ArrowUp')).toBe(false);
  });

  it('leaves the keys to another game that has focus', async () => {
    const { store, target } = await beside(<Game2048 id="target" keyboard="off" />);
    press(part('board', target), 'ArrowUp');
    expect(gameOf(store)).toBe(OPEN);
  });

  it('leaves the keys to a field in its own toolbar', async () => {
    const { store } = await mount(
      { game: OPEN },
      { keyboard: 'page', children: <input aria-label="Name" /> },
    );
    press(document.querySelector('input'), 'KeyA');
    expect(gameOf(store)).toBe(OPEN);
  });
});

describe('keys', () => {
  it('has no key beyond the arrows and WASD by default', async () => {
    const { board } = await mount();
    const taken = [
      press(board, 'KeyH'),
      press(board, 'KeyU', { key: 'u' }),
      press(board, 'KeyZ', { key: 'z', ctrlKey: true }),
    ];
    expect(taken).toEqual([false, false, false]);
  });

  it('extraKeys adds HJKL, undo and redo, and keeps the defaults', async () => {
    const { store, board } = await mount({ game: OPEN }, { keys: extraKeys });
    const moves = [];
    board.focus();
    for (const key of ['h', 'j', 'l', 'k', 'a', '{ArrowDown}']) {
      await userEvent.keyboard(key);
      moves.push(gameOf(store).state.lastMove.direction);
    }
    expect(moves).toEqual(['left', 'down', 'right', 'up', 'left', 'down']);

    const positions = [
      ['KeyU', { key: 'u' }],
      ['KeyZ', { key: 'z', ctrlKey: true }],
      ['KeyW', { key: 'z', metaKey: true }],
      ['KeyZ', { key: 'я', ctrlKey: true }],
      ['KeyZ', { key: 'Z', metaKey: true, shiftKey: true }],
      ['KeyZ', { key: 'y', ctrlKey: true }],
      ['KeyU', { key: 'U', shiftKey: true }],
      ['KeyU', { key: 'u', ctrlKey: true }],
      ['KeyZ', { key: 'z', ctrlKey: true, altKey: true }],
    ].map(([code, init]) => press(board, code, init) && gameOf(store).position);
    expect(positions).toEqual([5, 4, 3, 2, 3, 4, 5, false, false]);
  });

  it("leaves Ctrl+Z to the host's field", async () => {
    const { store, board } = await mount(
      { game: OPEN },
      { keys: extraKeys, keyboard: 'page', children: <input aria-label="Name" /> },
    );
    press(board, 'KeyA');
    await page.getByLabelText('Name').click();
    await userEvent.keyboard('hull');
    await expect.element(page.getByLabelText('Name')).toHaveValue('hull');
    await userEvent.keyboard('{Control>}z{/Control}');
    await expect.element(page.getByLabelText('Name')).not.toHaveValue('hull');
    expect(gameOf(store)).toMatchObject({ length: 1, position: 1 });
  });

  it('rebinds only the commands that it names, and a held key starts one game', async () => {
    const keys = { left: ['q'], hint: ['KeyS'], newGame: ['n'] };
    const hint = <HintButton coach={{ suggest: async () => 'up' }} />;
    const { store, board } = await mount({ game: OPEN }, { keys, children: hint });
    board.focus();
    await userEvent.keyboard('a{ArrowLeft}wqs');
    await expect.poll(() => board.dataset.hint).toBe('up');
    expect(gameOf(store).length).toBe(2);

    const causes = [];
    store.getState().listen(({ cause }) => causes.push(cause));
    await userEvent.keyboard('{n>4/}');
    expect(causes).toEqual(['restart']);
  });
});
