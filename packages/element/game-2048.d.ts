// Importing the package defines `<game-2048>`, and exports only the type of its events.

/** What most pages want of a game. It is a whole `Game`, for those that have `@2048/core`. */
interface GameInEvent {
  readonly status: 'playing' | 'won' | 'over';
  readonly state: { readonly score: number; readonly moveCount: number };
}

/** The `detail` of each event. They all bubble. */
export interface Game2048EventDetails {
  /** After each move that changed the board. */
  move: { direction: 'up' | 'right' | 'down' | 'left'; game: GameInEvent };
  /** After the move that reaches the target. */
  win: { game: GameInEvent };
  /** When the game ends: with no move left, at `max-moves` or at `limit-ms`. */
  gameover: { game: GameInEvent };
}

type Command = 'up' | 'right' | 'down' | 'left' | 'undo' | 'redo' | 'newGame' | 'hint';

/** Each attribute is a property too. One that is not set is undefined. */
interface Game2048Element extends HTMLElement {
  rows?: number;
  cols?: number;
  target?: number;
  fourChance?: number;
  scoring?: 'merges' | 'total';
  maxMoves?: number;
  maxUndos?: number;
  powerUps?: boolean;
  seed?: string;
  newGame?: 'random' | 'same-tiles' | 'same-board';
  storageKey?: string;
  undo?: boolean;
  theme?: 'auto' | 'light' | 'dark' | 'classic' | 'mint' | 'console';
  keyboard?: 'focus' | 'page' | 'off';
  keys?: Readonly<Partial<Record<Command, readonly string[]>>>;
  animationDuration?: number;
  paused?: boolean;
  hint?: boolean;
  autoplay?: boolean;
  timer?: boolean;
  limitMs?: number;
  realTime?: boolean;
  directionButtons?: boolean;
  sound?: boolean;
  vibrate?: boolean;

  addEventListener<Type extends keyof Game2048EventDetails>(
    type: Type,
    listener: (event: CustomEvent<Game2048EventDetails[Type]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
}

// Without this, a declaration file exports all that it declares.
export {};

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048Element;
  }
}
