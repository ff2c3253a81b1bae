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
