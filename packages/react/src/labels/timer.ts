export const timerLabels = {
  time: 'Time',
  timeLeft: 'Time left',
  timeIsUp: 'Time is up.',
};
