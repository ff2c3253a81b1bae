import { createGame, step, type Direction } from '@2048/core';
import { createOriginalGame } from '../../../../scripts/original-game.js';
import { atLeast, report } from '../report.js';
import { inTurns, median, spread } from '../samples.js';

const MOVES = 300_000;
const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];
const anyOfFour = (): number => Math.floor(Math.random() * 4);

// Both count only the moves that change the board, and both pay for blocked ones and new games.

function playOurs(): void {
  let { state } = createGame({ seed: Math.random() });
  for (let moves = 0; moves < MOVES;) {
    const next = step(state, DIRECTIONS[anyOfFour()] ?? 'up');
    if (next !== state) moves++;
    state = next.over ? createGame({ seed: Math.random() }).state : next;
  }
}

function playOriginal(): void {
  let moves = 0;
  const count = (): void => {
    moves++;
  };
  while (moves < MOVES) {
    const game = createOriginalGame();
    game.actuate = count;
    while (!game.over) game.move(anyOfFour());
  }
}

/** Processor time, which other programs on the machine disturb less than they do the clock's. */
function cpuMicrosecondsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

export async function benchStep(): Promise<void> {
  const millionsASecond = (play: () => void) => (): number => MOVES / cpuMicrosecondsOf(play);
  const { first, second, ratios } = await inTurns(
    9,
    millionsASecond(playOurs),
    millionsASecond(playOriginal),
  );
  report(
    'Moves a second, against the original',
    spread(ratios, '×'),
    atLeast(median(ratios), 5, '×'),
  );
  report('  ours', spread(first, ' million'));
  report('  the original', spread(second, ' million'));
}
