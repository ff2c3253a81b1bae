/** The English of a refusal, and of `loadedFinalBoard`, is the `message` that comes with it. */
export const fileLabels = {
  save: 'Save',
  load: 'Load',
  loaded: 'Game loaded.',
  fileUnreadable: 'The file could not be read.',
};
