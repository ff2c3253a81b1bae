import { serializeGame } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { fixture } from '../test/fixture.js';
import { nextMove, play, wander } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const sent = play('sent', 80);
const mine = play('mine', 40);
const stored = storedGame(mine);

describe.each(HANDS)('by %s', (hand) => {
  test('links carry a challenge and a replay to a friend, whose own game stays', async () => {
    const sender = await arrive({ hand, stored: storedGame(sent) });
    await sender.press('Menu', 'Share');
    const challenge = await sender.copy('Copy challenge link');
    const replay = await sender.copy('Copy replay link');

    const friend = await arrive({ hand, stored, url: challenge });
    await friend.sees(`To beat ${sent.state.score}`);
    await friend.move(nextMove(play('sent', 0))[0]);
    await friend.seesGame(play('sent', 1));
    await friend.page.reload();
    await friend.seesGame(play('sent', 1));
    await friend.press('Try again');
    await friend.seesGame(play('sent', 0));

    await friend.page.goto(replay);
    await friend.page.getByRole('slider').fill('80');
    await friend.seesGame(sent);
    await friend.press('My game');
    await friend.seesGame(mine);
  });
});

test('a cut-off or altered link says so', async () => {
  const whole = fixture('replay-v1.txt');
  const visitor = await arrive({ stored });
  for (const fragment of [
    whole.slice(0, -9),
    whole.replace('eJ', 'eK'),
    whole.slice(1),
    'replay=',
  ]) {
    await visitor.page.goto(`${SITE}#${fragment}`);
    await visitor.sees('cut off or has been altered');
    await visitor.press('My game');
    await visitor.seesGame(mine);
  }
});

test('a link opens with junk after it, or with its sign escaped', async () => {
  const visitor = await arrive({
    url: `${SITE}#${fixture('challenge-v1.txt').replace('=', '%3D')}).`,
  });
  await visitor.sees('To beat 108');
  await visitor.page.goto(`${SITE}#daily%20?utm_source=x`);
  await visitor.sees('Streak');
});

test('a game too long for a link is offered as a file', async () => {
  const long = wander(30_000);
  const visitor = await arrive({
    stored: { ...storedSettings({ rows: 10, cols: 10 }), ...storedGame(long, '10x10-classic') },
  });
  await visitor.press('Menu', 'Share');
  await visitor.sees('too long for a link');
  expect(await visitor.download(() => visitor.press('Save to a file'))).toBe(serializeGame(long));
});

test('a replay link that some chat apps would cut has the file beside it', async () => {
  const visitor = await arrive({
    stored: {
      ...storedSettings({ rows: 10, cols: 10 }),
      ...storedGame(wander(8000), '10x10-classic'),
    },
  });
  await visitor.press('Menu', 'Share');
  await visitor.sees('Some chat apps');
  expect((await visitor.page.getByLabel('Replay link').inputValue()).length).toBeGreaterThan(2000);
  expect(await visitor.button('Save to a file').count()).toBe(1);
});
