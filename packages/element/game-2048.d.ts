// Importing the package defines `<game-2048>`, and exports only these types.

/** What most pages want of a game. It is a whole `Game`, for those that have `@2048/core`. */
export interface GameInEvent {
  readonly status: 'playing' | 'won' | 'over';
  readonly state: { readonly score: number; readonly moveCount: number };
}

/** The `detail` of each event. They all bubble. */
export interface Game2048EventDetails {
  /** After a game's first move. */
  start: { game: GameInEvent };
  /** After each move that changed the board. */
  move: { direction: 'up' | 'right' | 'down' | 'left'; game: GameInEvent };
  /** After the move that reaches the target. */
  win: { game: GameInEvent };
  /** After the move that leaves no other. */
  gameover: { game: GameInEvent };
  /** Once for each storage fault. The game plays on, and tells the player too. */
  storageerror: { error: Error & { code: string } };
}

export interface Game2048Element extends HTMLElement {
  addEventListener<Type extends keyof Game2048EventDetails>(
    type: Type,
    listener: (event: CustomEvent<Game2048EventDetails[Type]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048Element;
  }
}
