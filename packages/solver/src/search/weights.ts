/** What the evaluation gives for each thing that it sees. `edge` is for a line along a wall. */
export interface Weights {
  /** For an empty cell. */
  readonly empty: number;
  /** For two equal tiles with no tile between them. */
  readonly edgeMerge: number;
  readonly innerMerge: number;
  /** For two such tiles of which one is twice the other. */
  readonly edgeChain: number;
  readonly innerChain: number;
  /** Against the difference in height of two such tiles. */
  readonly edgeGap: number;
  readonly innerGap: number;
  /** Against tiles that both rise and fall along a line. */
  readonly edgeDisorder: number;
  readonly innerDisorder: number;
  /** Against a tile's height, by where it is. This is what makes merging pay. */
  readonly cornerMass: number;
  readonly sideMass: number;
  readonly innerMass: number;
  /** Against losing the game. */
  readonly loss: number;
  /** A tile's height is its power raised to this. */
  readonly heightCurve: number;
  /** A merge or a chain counts as its power raised to this. */
  readonly mergeCurve: number;
}

export const CLASSIC: Weights = {
  empty: 500,
  edgeMerge: 650,
  innerMerge: 2000,
  edgeChain: 0,
  innerChain: 0,
  edgeGap: 0,
  innerGap: 0,
  edgeDisorder: 270,
  innerDisorder: 340,
  cornerMass: 139,
  sideMass: 74,
  innerMass: 108,
  loss: 700,
  heightCurve: 2.6,
  mergeCurve: 0.5,
};

export const NINE_CELLS: Weights = { ...CLASSIC };

export const TWELVE_CELLS: Weights = { ...CLASSIC };
