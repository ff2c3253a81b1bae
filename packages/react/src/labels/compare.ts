/** For a hint that compares the four moves. */
export const compareLabels = {
  compared: 'How the moves compare',
  bestMove: 'Best',
  blockedMove: 'Blocked',
  moveRisk: '{percent} risk',
  riskMeaning: 'Risk is the chance of losing within five moves.',
};
