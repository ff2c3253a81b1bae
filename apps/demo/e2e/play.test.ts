import { describe, expect, test } from 'vitest';
import { nextMove, play } from '../test/games.js';
import { arrive, HANDS, SITE } from './arrive.js';
import { storedGame, storedSettings } from './stored.js';

const game = play('mine', 40);
const stored = storedGame(game);
const [direction, moved] = nextMove(game);

describe.each(HANDS)('by %s', (hand) => {
  test('the game plays at once, undoes, and can be brought back after a new one', async () => {
    const visitor = await arrive({ hand, stored, reducedMotion: 'no-preference' });
    await visitor.sees(hand === 'touch' ? 'Swipe to join' : 'Use the arrow keys');
    await visitor.move(direction);
    await visitor.seesGame(moved);
    await visitor.press('Undo');
    await visitor.seesGame(game);
    await visitor.press('Redo', 'New game');
    await visitor.seesPanel(null);
    await visitor.press('Bring back the last game');
    await visitor.page.reload();
    await visitor.seesGame(moved);
  });

  test('the coach hints, and autoplays to the end at the chosen speed', async () => {
    const visitor = await arrive({ hand, stored: storedSettings({ rows: 2, cols: 3 }) });
    await visitor.press('Hint');
    await visitor.page.locator('[data-hint]').waitFor();
    await visitor.press('Autoplay speed 1×', 'Autoplay speed 4×', 'Autoplay');
    await visitor.page.locator('[data-part=overlay]').waitFor();
    expect(await visitor.stored('2048:settings')).toContain('"pace":"max"');
    expect(await visitor.stored('2048:statistics')).toBeNull();
  });

  test('How to play shows a move', async () => {
    const visitor = await arrive({ hand });
    await visitor.press('Menu', 'How to play', 'Slide left');
    await expect
      .poll(async () => (await visitor.board('dialog')).map(([first]) => first))
      .toEqual([4, 32]);
  });

  test('Embed has the command, the code for the settings, and Storybook', async () => {
    const visitor = await arrive({ hand, stored: storedSettings({ theme: 'mint' }) });
    await visitor.press('Menu', 'Embed');
    expect(await visitor.copy('Copy the command')).toMatch(
      /^git clone https:..example.com.2048.git .*tgz$/s,
    );
    expect(await visitor.copy('Copy the code')).toContain('theme="mint"');
    await visitor.press('Any page');
    expect(await visitor.copy('Copy the code')).toContain(
      `src="${SITE}game-2048/classic/game-2048.js"`,
    );
    const link = visitor.page.getByRole('link', { name: 'Storybook' });
    expect(await link.evaluate((anchor: HTMLAnchorElement) => anchor.href)).toBe(
      `${SITE}storybook/`,
    );
  });
});

test('game keys do nothing while a dialog is open, and work again after Escape', async () => {
  const visitor = await arrive({ stored });
  await visitor.press('Menu');
  for (const key of ['ArrowLeft', 'ArrowUp', 'd', 's']) await visitor.page.keyboard.press(key);
  await visitor.seesPanel('Menu');
  await visitor.page.keyboard.press('Escape');
  await visitor.move(direction);
  await visitor.seesGame(moved);
  expect(await visitor.page.locator(':focus').getAttribute('aria-label')).toBe('Menu');
});

test('Back steps out through the panels, and Forward steps in', async () => {
  const visitor = await arrive();
  await visitor.press('Menu', 'Settings');
  await visitor.page.reload();
  await visitor.seesPanel('Settings');
  await visitor.page.goBack();
  await visitor.seesPanel('Menu');
  await visitor.page.goBack();
  await visitor.seesPanel(null);
  await visitor.page.goForward();
  await visitor.seesPanel('Menu');
});

test('a closed panel leaves nothing for Back to reopen', async () => {
  const visitor = await arrive({ hand: 'touch', stored });
  await visitor.press('Menu');
  await visitor.seesPanel('Menu');
  await visitor.page.touchscreen.tap(180, 10);
  await visitor.seesPanel(null);
  await visitor.press('Menu', 'Statistics');
  await visitor.seesPanel('Statistics');
  await visitor.button('Close').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await visitor.seesPanel(null);
  await visitor.press(/^Mode/, 'Daily game');
  await visitor.sees('Streak');

  await visitor.page.goBack();
  await visitor.seesGame(game);
  await visitor.seesPanel(null);
  await visitor.page.goBack();
  expect(visitor.page.url()).toBe('about:blank');
});

test('the first screen fetches no panel, and one that cannot be fetched says so', async () => {
  const scripts: string[] = [];
  const visitor = await arrive({
    stored,
    prepare: (page) =>
      page.route('**/assets/*.js', (route) => {
        scripts.push(route.request().url());
        return route.request().url().includes('Panel') ? route.abort() : route.continue();
      }),
  });
  expect(scripts.filter((url) => /Panel|Screen|worker/.test(url))).toEqual([]);
  await visitor.press('Menu');
  await visitor.sees('could not be opened');
  await visitor.press('Close');
  await visitor.move(direction);
  await visitor.seesGame(moved);
});
