/** What a row or column scores for each thing that it holds. `edge` is for a line along a wall. */
export interface LineWeights {
  /** For an empty cell. */
  readonly empty: number;
  /** For two equal tiles with no tile between them. */
  readonly edgeMerge: number;
  readonly innerMerge: number;
  /** Against tiles that both rise and fall along the line. */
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
  /** A merge counts as its power raised to this. */
  readonly mergeCurve: number;
}

/** From self-play on 4×4. */
export const LINE_WEIGHTS: LineWeights = {
  empty: 500,
  edgeMerge: 650,
  innerMerge: 2000,
  edgeDisorder: 270,
  innerDisorder: 340,
  cornerMass: 139,
  sideMass: 74,
  innerMass: 108,
  loss: 700,
  heightCurve: 2.6,
  mergeCurve: 0.5,
};
