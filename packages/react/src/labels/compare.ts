/** For a hint that compares the four moves. */
export const compareLabels = {
  compared: 'How the moves compare',
  bestMove: 'Best',
  blockedMove: 'Blocked',
  moveQuality: '{percent} as good as the best',
  moveRisk: '{percent} risk',
  riskMeaning: 'Risk is the chance of losing within five moves.',
};
