/** Something that is true of one move, the best, and speaks for it against another. */
export type Fact = {
  /** The cells that it is about, on the board before either move. Never empty. */
  readonly cells: readonly number[];
} & (
  | /** The chance of losing within five moves, after each. `risk` is at least five points higher. */
    { readonly kind: 'risk'; readonly risk: number; readonly bestRisk: number }
    /** The other move takes the largest tile out of its corner, and the best keeps it there. */
  | { readonly kind: 'corner'; readonly tile: number }
  /** The best move brings the largest tile into a corner, and the other does not. */
  | { readonly kind: 'regain'; readonly tile: number }
  /** With this chance, after the other move's new tile, every move takes `tile` out of its corner. */
  | { readonly kind: 'forced'; readonly tile: number; readonly chance: number }
  /** The best move leaves the anchor row or column of `tile` unable to slide, and the other does not. */
  | { readonly kind: 'anchor'; readonly tile: number }
  /** The other move shuts this tile in among larger ones, and the best does not. */
  | { readonly kind: 'trapped'; readonly tile: number }
  /** The best move makes this tile by a merge, and the other makes none so large. */
  | { readonly kind: 'merge'; readonly tile: number }
  /** The best move lines up two of this tile. The other lines up or merges none so large. */
  | { readonly kind: 'pair'; readonly tile: number }
  /** The best move leaves more empty cells. Both counts are from before the new tile. */
  | { readonly kind: 'room'; readonly empty: number; readonly bestEmpty: number }
  /** The best move leaves the rows and columns in better order of size. */
  | { readonly kind: 'order' }
  /** None of the others holds: the difference shows only some moves later. */
  | { readonly kind: 'outlook' }
);

export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;
