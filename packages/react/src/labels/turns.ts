/** What the game itself says of cells, limits and power-up turns. */
export const turnLabels = {
  cell: '{value}, row {row}, column {col}',
  usesLeft: '{name}, {count} left',
  swapped: 'Tiles swapped.',
  removed: 'Tile removed.',
};
