// Against a real server on this machine, which can be slow, fail or hang.
import { createGameStore, parseGame, reduce, serializeGame, syncGame } from '@2048/react';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';

function play(store, moves: number) {
  const goal = store.getState().game.length + moves;
  for (let turn = 0; store.getState().game.length < goal; turn++)
    store.getState().move(['left', 'down', 'right', 'up'][turn % 4]);
  return store.getState().game;
}

const LONG = play(createGameStore({ seed: 'long' }), 60);

/** Each request takes the next of the given manners, and is then answered at once. */
async function startServer(save: string, ...manners: string[]) {
  const state = { save, sequence: 0, requests: [], atOnce: 0, mostAtOnce: 0, release: () => {} };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const manner = manners.shift();
    state.requests.push(request.method);
    if (manner === 'hangs') return;
    state.mostAtOnce = Math.max(state.mostAtOnce, ++state.atOnce);
    if (manner === 'slow') await new Promise((resolve) => (state.release = resolve));
    const sequence = Number(request.headers['x-sequence']);
    if (manner === 'fails') response.statusCode = 503;
    else if (sequence > state.sequence) Object.assign(state, { save: body, sequence });
    state.atOnce--;
    response.end(state.save);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(state, {
    url: `http://127.0.0.1:${server.address().port}`,
    holds: (game) => expect.poll(() => parseGame(state.save).game).toEqual(game),
    hears: (count: number) => expect.poll(() => state.requests.length).toBe(count),
  });
}

function sync({ url }, options = {}, store = createGameStore({ seed: 1 })) {
  async function request(init) {
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`Status ${response.status}`);
    return response.text();
  }
  const errors = [];
  const stop = syncGame(store, {
    user: 'ada',
    load: ({ signal }) => request({ signal }),
    save: (body, { signal, sequence }) =>
      request({ method: 'PUT', body, signal, headers: { 'x-sequence': sequence } }),
    onError: (error) => errors.push(error),
    throttleMs: 20,
    ...options,
  });
  onTestFinished(stop);
  const shows = (game) => expect.poll(() => store.getState().game).toEqual(game);
  return { store, errors, stop, shows };
}

it('opens the saved game, and saves a burst of moves once', async () => {
  const server = await startServer(serializeGame(LONG));
  const { store, shows } = sync(server);
  await shows(LONG);
  await sleep(60);
  await server.holds(play(store, 20));
  await sleep(60);
  expect(server.requests).toEqual(['GET', 'GET', 'PUT']);
});

it.each([
  [5, 60, 5],
  [70, 70, 60],
])(
  'after %i moves during a slow load, goes on with the longer game and keeps the other',
  async (moves, ...lengths) => {
    const server = await startServer(serializeGame(LONG), 'slow');
    const { store } = sync(server);
    play(store, moves);
    await server.hears(1);
    await sleep(60);
    expect(server.requests).toEqual(['GET']);
    server.release();
    await expect.poll(() => store.getState().replaced?.length).toBe(lengths[1]);
    expect(store.getState().game.length).toBe(lengths[0]);
    await server.holds(store.getState().game);
  },
);

const FURTHER = play(createGameStore({ game: LONG }), 5);
const ENDED = reduce(LONG, { type: 'end' });
const UNDONE = reduce(LONG, { type: 'undo' });

it.each([
  ['played on here', LONG, FURTHER, FURTHER],
  ['played on elsewhere', FURTHER, LONG, FURTHER],
  ['ended here', LONG, ENDED, ENDED],
  ['ended elsewhere', ENDED, LONG, ENDED],
  ['undone here', LONG, UNDONE, UNDONE],
  ['undone elsewhere', UNDONE, LONG, UNDONE],
])('goes on with a game that was %s, and keeps no stale copy', async (_, theirs, ours, latest) => {
  const server = await startServer(serializeGame(theirs));
  const { store, shows } = sync(server, {}, createGameStore({ game: ours }));
  await server.holds(latest);
  await shows(latest);
  expect(store.getState().earlierGames()).toEqual([]);
});

it('keeps both when one seed was played in two ways', async () => {
  const server = await startServer(serializeGame(LONG));
  const store = createGameStore({ seed: 'long' });
  store.getState().move('up');
  const ours = play(store, 20);
  await sync(server, {}, store).shows(LONG);
  expect(store.getState().earlierGames()).toEqual([ours]);
});

it('saves nothing until a load that fails and hangs has succeeded', async () => {
  const server = await startServer(serializeGame(LONG), 'fails', 'hangs');
  const { store, errors, shows } = sync(server, { timeoutMs: 1000 });
  play(store, 5);
  await shows(LONG);
  expect(server.requests).toEqual(['GET', 'GET', 'GET']);
  expect(errors.map(({ message, cause }) => `${message} ${cause.name}`)).toEqual([
    'The game could not be loaded. Error',
    'The game could not be loaded. TimeoutError',
  ]);
});

it('tries again after a save that fails or hangs, with the latest game', async () => {
  const server = await startServer('', 'answers', 'fails', 'answers', 'hangs');
  const { store, errors } = sync(server, { timeoutMs: 1000 });
  play(store, 5);
  await server.hears(4);
  await server.holds(play(store, 5));
  expect(errors.map(({ message }) => message)).toEqual(
    Array(2).fill('The game could not be saved.'),
  );
});

it('waits for a slow save before the next', async () => {
  const server = await startServer('', 'answers', 'slow');
  const { store } = sync(server);
  play(store, 5);
  await server.hears(2);
  const game = play(store, 5);
  await sleep(80);
  server.release();
  await server.holds(game);
  expect(server.mostAtOnce).toBe(1);
});

it.each(['the page goes', 'it is stopped'])(
  'saves at once when %s, and a late request does not win',
  async (when) => {
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('document', new EventTarget());
    onTestFinished(() => vi.unstubAllGlobals());
    const server = await startServer('', 'answers', 'slow');
    const { store, stop } = sync(server);
    play(store, 5);
    await server.hears(2);
    const game = play(store, 5);
    if (when === 'it is stopped') stop();
    else window.dispatchEvent(new Event('pagehide'));
    await server.holds(game);
    server.release();
    await expect.poll(() => server.atOnce).toBe(0);
    await server.holds(game);
    stop();
  },
);

it.each(['<html>Sign in</html>', '{"format":"2048-save","version":99}'])(
  'never overwrites %s',
  async (save) => {
    const server = await startServer(save);
    const { store, errors, stop } = sync(server);
    await expect.poll(() => errors[0]?.message).toContain('left as it is');
    play(store, 5);
    stop();
    await sleep(60);
    expect(server.requests).toEqual(['GET']);
  },
);
