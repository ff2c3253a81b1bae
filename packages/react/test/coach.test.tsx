import {
  AutoplayButton,
  createGameStore,
  Game2048,
  HintButton,
  presets,
  toBoard,
} from '@2048/react';
import { Activity } from 'react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { gameOf, mount, NEARLY_WON, OPEN, part, press, sleep } from './page.js';
import { hidePage, KEY, notice } from './storage.js';

/** A coach that answers when told to, and pays no heed to being cancelled. */
function slowCoach() {
  const questions = [];
  return {
    questions,
    suggest: (board, options) =>
      new Promise((answer, fail) => questions.push({ board, ...options, answer, fail })),
    asked: async (count: number) => {
      await expect.poll(() => questions.length).toBe(count);
      return questions.at(-1);
    },
  };
}

describe('HintButton', () => {
  async function askForHint(options = { game: OPEN }) {
    const coach = slowCoach();
    const mounted = await mount(options, { children: <HintButton coach={coach} /> });
    await page.getByText('Hint').click();
    return { ...mounted, question: await coach.asked(1) };
  }

  it('shows and announces the move, until the board changes', async () => {
    const { store, board, question } = await askForHint({ seed: 1, rules: presets.tally });
    expect(question).toMatchObject({ board: toBoard(gameOf(store).state), fourChance: 0.25 });
    question.answer('down');
    await expect.element(page.getByText('Hint: Down.')).toHaveAttribute('aria-live', 'polite');
    expect([board.dataset.hint, getComputedStyle(board, '::after').rotate]).toEqual([
      'down',
      '180deg',
    ]);
    store.getState().restart();
    await expect.poll(() => board.dataset.hint).toBeUndefined();
  });

  it('never shows an answer for a board that has changed', async () => {
    const { board, question } = await askForHint();
    press(board, 'KeyA');
    question.answer('up');
    await sleep(50);
    expect([board.dataset.hint, question.signal.aborted]).toEqual([undefined, true]);
  });

  it('says when the coach fails', async () => {
    (await askForHint()).question.fail(new Error('No answer'));
    await expect.poll(notice).toBe('The coach could not answer.');
  });
});

describe('HintButton with compare', () => {
  const moves = [
    { direction: 'down', quality: 1, risk: 0 },
    { direction: 'left', quality: 0.999, risk: 0.001 },
    { direction: 'up', quality: 0.2, risk: 0.38 },
  ];
  const plain = { suggest: async () => 'right' };
  const comparing = { ...plain, compare: async () => moves };

  it('compares the four moves, until the next one', async () => {
    const { board } = await mount(
      { game: OPEN },
      { children: <HintButton compare coach={comparing} /> },
    );
    await page.getByText('Hint').click();
    await expect.poll(() => board.dataset.hint).toBe('down');
    const columns = [...part('comparison').querySelectorAll('[data-direction]')];
    expect(
      columns.map(({ dataset, textContent }) => `${dataset.direction}: ${textContent.trim()}`),
    ).toEqual([
      'left: 99% as good as the best <1% risk',
      'up: 20% as good as the best 38% risk',
      'down: Best',
      'right: Blocked',
    ]);
    press(board, 'ArrowUp');
    await expect.poll(() => part('comparison')).toBeNull();
  });

  it.each([
    ['the coach cannot compare', { compare: true, coach: plain }],
    ['it is not asked to', { coach: comparing }],
  ])('is an arrow alone when %s, and never widens the page', async (_, props) => {
    const { board } = await mount({ game: OPEN }, { children: <HintButton {...props} /> });
    await page.getByText('Hint').click();
    await expect.poll(() => board.dataset.hint).toBe('right');
    expect([part('comparison'), part('root').scrollWidth]).toEqual([
      null,
      part('root').clientWidth,
    ]);
  });
});

describe('AutoplayButton', () => {
  const button = page.getByRole('button', { name: 'Autoplay' });

  async function start(options = { game: OPEN }, speed = Infinity) {
    const coach = slowCoach();
    const mounted = await mount(options, {
      children: <AutoplayButton coach={coach} speed={speed} />,
    });
    await button.click();
    return { ...mounted, coach };
  }

  it('plays, and the game never sets the best score, after a reload too', async () => {
    const { store, coach } = await start({ seed: 1, storageKey: KEY });
    const directions = ['left', 'down', 'right', 'up', 'left', 'down', 'right', 'up'];
    for (const [index, direction] of directions.entries())
      (await coach.asked(index + 1)).answer(direction);
    await coach.asked(9);
    hidePage();

    const reloaded = createGameStore({ storageKey: KEY });
    for (const direction of directions) reloaded.getState().move(direction);
    hidePage();
    expect(gameOf(reloaded).state.score).toBeGreaterThan(gameOf(store).state.score);
    expect([gameOf(store).length, store.getState().best, reloaded.getState().best]).toEqual([
      8, 0, 0,
    ]);
  });

  it.each([
    ['the player moves', ({ board }) => press(board, 'KeyA')],
    ['a new game starts', ({ store }) => store.getState().restart()],
    ['it is pressed again', () => button.click()],
    ['it unmounts', ({ screen }) => screen.unmount()],
  ])('stops when %s, and drops the answer on its way', async (_, interrupt) => {
    const started = await start();
    const question = await started.coach.asked(1);
    await interrupt(started);
    const game = gameOf(started.store);
    question.answer('down');
    await sleep(50);
    expect(gameOf(started.store)).toBe(game);
    expect([game.assisted, document.querySelector('[aria-pressed=true]')]).toEqual([false, null]);
  });

  it('stops when the host shows another game', async () => {
    const { screen, coach } = await start();
    await coach.asked(1);
    await screen.rerender(
      <Game2048 store={createGameStore()}>
        <AutoplayButton coach={coach} />
      </Game2048>,
    );
    await expect.element(button).toHaveAttribute('aria-pressed', 'false');
    expect(coach.questions).toHaveLength(1);
  });

  it('stops when a player moves in another tab', async () => {
    const { store, coach } = await start({ game: OPEN, storageKey: KEY });
    (await coach.asked(1)).answer('down');
    const question = await coach.asked(2);
    hidePage();
    const other = createGameStore({ storageKey: KEY });
    other.getState().restart();
    hidePage();
    question.answer('up');
    await expect.element(button).toHaveAttribute('aria-pressed', 'false');
    expect([gameOf(store), gameOf(store).assisted]).toEqual([gameOf(other), false]);
  });

  it.each([
    ['paused', (game, away) => game({ paused: away })],
    ['hidden', (game, away) => <Activity mode={away ? 'hidden' : 'visible'}>{game()}</Activity>],
  ])('waits while %s, and then goes on only with the same game', async (_, wrap) => {
    const coach = slowCoach();
    const store = createGameStore({ game: OPEN });
    const game = (props) => (
      <Game2048 store={store} {...props}>
        <AutoplayButton coach={coach} speed={Infinity} />
      </Game2048>
    );
    const { rerender } = await render(wrap(game, false));
    await button.click();
    const question = await coach.asked(1);
    await rerender(wrap(game, true));
    question.answer('down');
    await sleep(30);
    await rerender(wrap(game, false));
    await coach.asked(2);
    expect(gameOf(store)).toBe(OPEN);

    await rerender(wrap(game, true));
    store.getState().restart();
    await rerender(wrap(game, false));
    await expect.element(button).toHaveAttribute('aria-pressed', 'false');
    expect([coach.questions.length, gameOf(store).assisted]).toEqual([2, false]);
  });

  it('keeps to its speed', async () => {
    const { store, coach } = await start({ game: OPEN }, 0.01);
    (await coach.asked(1)).answer('down');
    await sleep(100);
    expect(gameOf(store).length).toBeLessThanOrEqual(1);
    expect(coach.questions).toHaveLength(1);
  });

  it('stops at a win, and plays on when pressed again', async () => {
    const { store, coach } = await start({ game: NEARLY_WON });
    (await coach.asked(1)).answer('left');
    await expect.element(button).toHaveAttribute('aria-pressed', 'false');
    expect(gameOf(store).status).toBe('won');
    await button.click();
    (await coach.asked(2)).answer('down');
    await expect.poll(() => gameOf(store).length).toBe(2);
  });
});

describe('explain', () => {
  const moves = [{ direction: 'left', quality: 1, risk: 0 }];
  const coach = { suggest: async () => 'left', compare: async () => moves };
  const hint = () => page.getByRole('button', { name: 'Hint' }).click();

  it.each([false, true])('follows the hint, and goes with it (compare: %s)', async (compare) => {
    const explain = async (direction, state) => `${direction} at move ${state.moveCount}.`;
    const children = <HintButton {...{ coach, compare, explain }} />;
    const { store } = await mount({ game: OPEN }, { children });
    await hint();
    await expect.poll(() => part('reason')?.textContent).toBe('left at move 0.');
    await expect.element(page.getByText('Hint: Left. left at')).toHaveAttribute('aria-live');
    store.getState().move('left');
    await expect.poll(() => part('reason')).toBeNull();
  });

  it.each([
    ['fails', () => Promise.reject(new Error('No reason')), ['No reason']],
    ['never comes', () => new Promise(() => {}), []],
  ])('leaves the hint as it is if it %s', async (_, explain, errors) => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const children = <HintButton {...{ coach, explain }} />;
    const { board } = await mount({ game: OPEN }, { children });
    await hint();
    await expect.poll(() => board.dataset.hint).toBe('left');
    expect([part('reason'), document.body.textContent.includes('could not')]).toEqual([
      null,
      false,
    ]);
    await expect.poll(() => log.mock.calls.map(([{ message }]) => message)).toEqual(errors);
  });
});
