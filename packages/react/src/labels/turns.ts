/** What the game itself says of cells, limits and power-up turns. */
export const turnLabels = {
  cell: '{value}, row {row}, column {col}',
  // In every language the count comes straight after the name, as on the button, for voice control.
  usesLeft: '{name}, {count} left',
  swapped: 'Tiles swapped.',
  removed: 'Tile removed.',
};
