import { serializeGame, type Game } from '@2048/core';
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { wholeNumber } from '../../games/format.js';

const PANELS = [
  'menu',
  'modes',
  'settings',
  'keys',
  'load',
  'share',
  'statistics',
  'embed',
  'help',
  'games',
  'leave-daily',
] as const;

export type PanelName = (typeof PANELS)[number];

/** The id of whatever names the open panel. */
export const PANEL_TITLE = 'panel-title';

/** What an entry of the browser's history holds beside its address. */
interface Entry {
  /** The panel that lies open over the screen. */
  readonly panel: PanelName | null;
  /** How many entries back the bare screen is. */
  readonly depth: number;
  /** The game that the screen was opened with. */
  readonly save: string;
  /** Where in its game a review was left. */
  readonly position?: number;
  /** The id of the try that Practice showed. */
  readonly tryId?: string;
  /** The entry before is a review, to which the screen offers a way back. */
  readonly fromReview?: boolean;
}

/** Where the visitor is. The fragment names the screen. */
interface Place extends Entry {
  readonly fragment: string;
}

const BARE: Entry = { panel: null, depth: 0, save: '' };
const entryShape = v.object({
  panel: v.nullable(v.picklist(PANELS)),
  depth: wholeNumber(),
  save: v.string(),
  position: v.optional(wholeNumber()),
});

/** Unlike the store, this has what `remember` has added since the visitor came. */
export function readPlace(): Place {
  const entry: unknown = history.state;
  return { ...(v.is(entryShape, entry) ? entry : BARE), fragment: location.hash.slice(1) };
}

export const place = createStore<Place>(readPlace);

addEventListener('popstate', () => place.setState(readPlace()));

function push(entry: Entry, fragment: string): void {
  history.pushState(entry, '', location.pathname + location.search + (fragment && `#${fragment}`));
  place.setState(readPlace());
}

/** Goes to a screen. Back returns to what is on show now, an open panel included. */
export function visit(fragment: string, save = ''): void {
  const { depth, position } = readPlace();
  push({ ...BARE, save, fromReview: depth === 0 && position !== undefined }, fragment);
}

let closing: Promise<void> | undefined;

/** Returns to the bare screen, so that Back will not reopen the panels. */
export function closePanels(): Promise<void> {
  const { depth } = place.getState();
  if (depth === 0) return Promise.resolve();
  // `history.go` takes effect later. A second call meanwhile could step right out of the site.
  closing ??= new Promise((resolve) => {
    function arrive(): void {
      closing = undefined;
      resolve();
    }
    addEventListener('popstate', arrive, { once: true });
    history.go(-depth);
  });
  return closing;
}

export function openPanel(panel: PanelName): void {
  if (closing) return void closing.then(() => openPanel(panel));
  const { fragment, ...entry } = readPlace();
  if (panel !== entry.panel) push({ ...entry, panel, depth: entry.depth + 1 }, fragment);
}

/** Closes the panels, and goes to a screen. */
export function leaveFor(fragment: string, save = ''): void {
  void closePanels().then(() => {
    const here = place.getState();
    if (here.fragment !== fragment || here.save !== save) visit(fragment, save);
  });
}

/** Opens a screen on a game, at its present position. With `keepPanel`, Back returns to the panel. */
export function openWith(
  screen: 'review' | 'practice',
  game: Game,
  { keepPanel = false } = {},
): void {
  (keepPanel ? visit : leaveFor)(screen, serializeGame(game));
}

/** Adds to the present entry, for when the visitor comes back to it. */
export function remember(notes: Pick<Entry, 'position' | 'tryId'>): void {
  history.replaceState({ ...BARE, ...history.state, ...notes }, '');
}

/** Where this copy of the site is, with no query or fragment. */
export function siteAddress(): string {
  return location.origin + location.pathname;
}
