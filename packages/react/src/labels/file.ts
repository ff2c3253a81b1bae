/** A refusal's English is its own `message`. */
export const fileLabels = {
  save: 'Save',
  load: 'Load',
  loaded: 'Game loaded.',
  fileUnreadable: 'The file could not be read.',
};
