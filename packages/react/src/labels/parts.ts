// The English of the optional parts. Each has its own object, so a bundle holds only those it uses.

/** For `SaveButton` and `LoadButton`. The English of a refusal, and of `loadedFinalBoard`, is the `message` that comes with it. */
export const fileLabels = {
  save: 'Save',
  load: 'Load',
  loaded: 'Game loaded.',
  fileUnreadable: 'The file could not be read.',
};

/** For `HintButton` and `AutoplayButton`. */
export const coachLabels = {
  hint: 'Hint',
  hinted: 'Hint: {direction}.',
  autoplay: 'Autoplay',
  coachFailed: 'The coach could not answer.',
};

/** For a hint that compares the four moves. */
export const compareLabels = {
  compared: 'How the moves compare',
  bestMove: 'Best',
  blockedMove: 'Blocked',
  moveQuality: '{percent} as good as the best',
  moveRisk: '{percent} risk',
  riskMeaning: 'Risk is the chance of losing within five moves.',
};

/** For `Moves`. */
export const moveLabels = {
  moves: 'Moves',
  movesLeft: 'Moves left',
};

/** For `Timer`. */
export const timerLabels = {
  time: 'Time',
  timeLeft: 'Time left',
  timeIsUp: 'Time is up.',
};

/** For `PowerUps`. */
export const powerUpLabels = {
  swap: 'Swap',
  remove: 'Remove',
  pickSwap: 'Pick two tiles to swap.',
  pickOther: 'Pick a different tile to swap with {value}.',
  pickRemove: 'Pick a tile to remove.',
  pickCancelled: 'Cancelled.',
  howToEarn: 'Make a 256 to earn a Swap, or a 512 to earn a Remove. You can hold two of each.',
  earned: 'Earned: {name}.',
  rescue: 'No move is left, but a power-up can save the game.',
};

/** For `BoardEditor`. */
export const editorLabels = {
  editor: 'Board editor',
  editorInstructions:
    'Arrow keys choose a cell. Enter places the chosen tile, a number sets one, and Delete empties the cell.',
  palette: 'Tile to place',
  erase: 'Erase',
  clear: 'Clear',
  cleared: 'Board cleared.',
  paste: 'Paste',
  pasteHere: 'Paste a board here',
  pasted: 'Board pasted.',
  editUndone: 'Change undone.',
};
