import { createGameStore, DirectionButtons, Game2048, LoadButton, SaveButton } from '@2048/react';
import styles from '../src/styles/index.css?inline';
import { createPortal } from 'react-dom';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { expectSettled, gameOf, mount, NEARLY_WON, OPEN, part, play, press } from './page.js';
import { hidePage, KEY, savedGame, storeGame } from './storage.js';

function attached(tag: string) {
  const element = document.body.appendChild(document.createElement(tag));
  onTestFinished(() => element.remove());
  return element;
}

const places = {
  'a shadow root': () => attached('div').attachShadow({ mode: 'open' }),
  'an iframe': () =>
    Object.assign(attached('iframe'), { width: 500, height: 650 }).contentDocument.body,
  'a modal dialog': () => {
    const dialog = attached('dialog');
    dialog.showModal();
    return dialog;
  },
  'a dialog in which the game is in a shadow root': () =>
    places['a modal dialog']()
      .appendChild(document.createElement('div'))
      .attachShadow({ mode: 'open' }),
};

describe.each(['focus', 'page'])('with keyboard="%s"', (keyboard) => {
  it.each(Object.keys(places))('plays, animates and handles focus in %s', async (name) => {
    const place = places[name]();
    const store = createGameStore({ game: NEARLY_WON });
    await render(
      createPortal(
        [
          <style key="css">{styles}</style>,
          <Game2048 key="game" store={store} keyboard={keyboard} />,
        ],
        place,
      ),
    );
    const board = part('board', place);
    const focused = () => board.getRootNode().activeElement;

    board.focus();
    press(board, 'KeyA');
    await Promise.resolve();
    expect(
      part('tile', place).getAnimations().length +
        board.querySelectorAll('[data-state]')[1].getAnimations().length,
    ).toBe(1);
    await expect.poll(() => focused().textContent).toBe('Keep playing');
    focused().click();
    await expect.poll(focused).toBe(board);
    press(board, 'KeyS');
    expect(gameOf(store).length).toBe(2);
    await expectSettled(board, store);
    expect(board.clientWidth).toBeGreaterThan(400);
  });
});

it('never submits a form, nor adds to its data', async () => {
  const submit = vi.fn((event) => event.preventDefault());
  const store = createGameStore({ game: OPEN });
  store.getState().load(NEARLY_WON);
  store.getState().move('left');
  await render(
    <form onSubmit={submit}>
      <Game2048 store={store}>
        <SaveButton />
        <LoadButton />
        <DirectionButtons />
      </Game2048>
    </form>,
  );
  expect([...document.querySelectorAll('button')].map(({ type }) => type)).toEqual(
    Array(12).fill('button'),
  );
  await page.getByText('Keep playing').click();
  await userEvent.keyboard('{Enter}');
  expect(submit).not.toHaveBeenCalled();
  expect([...new FormData(document.querySelector('form'))]).toEqual([]);
});

it("leaves another game's board and save alone", async () => {
  const stored = storeGame(7);
  const idle = await mount({ storageKey: KEY });
  const played = await mount({ game: OPEN, storageKey: 'other' });
  played.board.focus();
  await userEvent.keyboard('as');
  hidePage();
  expect([gameOf(played.store).length, gameOf(idle.store), savedGame()]).toEqual([
    2,
    stored,
    stored,
  ]);
  await expectSettled(idle.board, idle.store);
});

it('leaves no listener or timer behind', async () => {
  const spies = [window, document].map((target) =>
    ['addEventListener', 'removeEventListener'].map((name) => vi.spyOn(target, name)),
  );
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  const store = createGameStore({ seed: 1, storageKey: KEY });
  const screen = await render(<Game2048 store={store} keyboard="page" />);
  play(store, 9);
  await screen.rerender(<Game2048 store={store} keyboard="page" />);
  expect(vi.getTimerCount()).toBeGreaterThan(0);
  await screen.unmount();

  expect(vi.getTimerCount()).toBe(0);
  const left = spies.flatMap(([added, removed]) =>
    added.mock.calls.filter(
      ([type, listener]) =>
        !removed.mock.calls.some((call) => call[0] === type && call[1] === listener),
    ),
  );
  // React itself listens for this one, once for the page.
  expect(left.map(([type]) => type).filter((type) => type !== 'selectionchange')).toEqual([]);
});
