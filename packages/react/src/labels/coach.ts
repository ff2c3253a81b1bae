export const coachLabels = {
  hint: 'Hint',
  hinted: 'Hint: {direction}.',
  autoplay: 'Autoplay',
  coachFailed: 'The coach could not answer.',
};
