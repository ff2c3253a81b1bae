// Runs the example or recipe that the address names, and shows each component that it exports.
import { createGame } from '@2048/core';
import { GameRoot } from '@2048/react';
import '@2048/react/styles.css';
import { isValidElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const modules = import.meta.glob(['./docs/*', './recipes/**/*.tsx']);

// What the examples `declare`, a backend that deals rounds and has no game yet, and the props that components need.
Object.assign(globalThis, {
  file: new File(['2 4\n0 8\n'], 'board.txt'),
  game: createGame({ seed: 1 }),
  fetch: async (path) =>
    path === '/api/round'
      ? Response.json({ seed: 'dealt', msLeft: 60_000 })
      : new Response(null, { status: 404 }),
});
const PROPS = {
  Daily: { date: '2048-01-01' },
  SyncedGame: { user: 'ada' },
  OwnStorage: { account: { user: 'ada', load: async () => null, save: async () => {} } },
};

const exported = await modules[new URLSearchParams(location.search).get('file')]();
const shown = Object.entries(exported).flatMap(([name, Value]) => {
  if (isValidElement(Value)) return [<div key={name}>{Value}</div>];
  const isComponent = typeof Value === 'function' && /^(default$|[A-Z][a-z])/.test(name);
  return isComponent ? [<Value key={name} {...PROPS[name]} />] : [];
});

// Some are parts, which need a game around them.
const root = createRoot(document.querySelector('main'));
flushSync(() => root.render(<GameRoot keyboard="off">{shown}</GameRoot>));
document.body.dataset.ran = '';
