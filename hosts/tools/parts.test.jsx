// Beside the manual's own test: no part needs a stub, and neither does the end of a game.
import {
  AutoplayButton,
  DirectionButtons,
  Game2048,
  HintButton,
  LoadButton,
  SaveButton,
} from '@2048/react';
import '@2048/react/styles.css';
import { createCoach } from '@2048/solver';
import { fireEvent, render, screen } from '@testing-library/react';

test('plays to the end with the optional parts, and starts again', async () => {
  const coach = createCoach();
  const { container } = render(
    <Game2048 seed="guest" rules={{ rows: 2, cols: 2, target: 64 }} storageKey="guest">
      <HintButton coach={coach} />
      <AutoplayButton coach={coach} />
      <DirectionButtons />
      <SaveButton />
      <LoadButton />
    </Game2048>,
  );
  const part = (name) => container.querySelector(`[data-part=${name}]`);

  // There are no workers here, and the coach says so.
  const warnings = [];
  const { warn } = console;
  console.warn = (text) => warnings.push(text);
  fireEvent.click(screen.getByRole('button', { name: 'Hint' }));
  await screen.findByText(/^Hint: /, {}, { timeout: 20_000 });
  console.warn = warn;
  expect(warnings).toEqual([expect.stringContaining('worker')]);

  for (let round = 0; round < 50 && !part('overlay'); round++) {
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
      fireEvent.keyDown(part('board'), { key });
    }
  }
  expect(part('root').dataset.status).toBe('over');
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(part('root').dataset.status).toBe('playing');
}, 60_000);
