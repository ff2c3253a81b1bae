export const powerUpLabels = {
  swap: 'Swap',
  remove: 'Remove',
  pickSwap: 'Pick two tiles to swap.',
  pickOther: 'Pick a different tile to swap with {value}.',
  pickRemove: 'Pick a tile to remove.',
  pickCancelled: 'Cancelled.',
  earned: 'Earned: {name}.',
  rescue: 'No move is left, but a power-up can save the game.',
};
