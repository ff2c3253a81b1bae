export const tabLabels = {
  'storage.conflict': 'Another tab played at the same time. Both games are kept.',
};
