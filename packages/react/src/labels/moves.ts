/** For `Moves`. */
export const moveLabels = {
  moves: 'Moves',
  movesLeft: 'Moves left',
};
