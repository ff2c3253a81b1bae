import { createGameStore, Game2048 } from '@2048/react';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { expectSettled, part, tiles } from './page.js';
import { hidePage, KEY, savedGame, storeGame } from './storage.js';

function serve(props) {
  const app = (
    <StrictMode>
      <Game2048 {...props} />
    </StrictMode>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);

  onTestFinished(() => container.remove());

  function hydrate() {
    const complaints = vi.spyOn(console, 'error');
    const root = hydrateRoot(container, app, {
      onRecoverableError: (error) => console.error(error),
    });
    onTestFinished(() => {
      root.unmount();
      complaints.mockRestore();
    });
    return complaints;
  }
  return { container, hydrate };
}

it('draws a seeded game with no script and no inline style', async () => {
  const { container } = serve({ seed: 5 });
  expect(container.querySelector('[style]')).toBeNull();
  await expectSettled(part('board'), createGameStore({ seed: 5 }));
});

it('deals an unseeded game only once it is in the browser', async () => {
  const { container, hydrate } = serve({});
  const { offsetHeight } = container;
  expect(tiles()).toEqual([]);
  const complaints = hydrate();
  await expect.poll(tiles).toHaveLength(2);
  expect(complaints).not.toHaveBeenCalled();
  expect(container.offsetHeight).toBe(offsetHeight);
});

it.each([{}, { seed: 5 }])(
  'restores a stored game over %j, with no warning and no write',
  async (props) => {
    const { hydrate } = serve({ ...props, storageKey: KEY });
    const game = storeGame(30);
    const complaints = hydrate();
    await expectSettled(part('board'), createGameStore({ game }));
    hidePage();
    expect(complaints).not.toHaveBeenCalled();
    expect([savedGame(), localStorage.length]).toEqual([game, 1]);
  },
);
