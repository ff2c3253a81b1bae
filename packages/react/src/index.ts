export { Game2048 } from './parts/Game2048.js';

export { Board } from './parts/Board.js';
export { BoardView, type BoardViewProps } from './parts/BoardView.js';
export { BringBackButton, NewGameButton, RedoButton, UndoButton } from './parts/buttons.js';
export { DirectionButtons } from './parts/DirectionButtons.js';
export { GameRoot, type GameProps } from './parts/GameRoot.js';
export { Overlay, type OverlayReason } from './parts/Overlay.js';
export { Best, Score, StorageNotice } from './parts/readouts.js';
export { Timer, useTimePlayed } from './parts/Timer.js';

export { AutoplayButton } from './parts/AutoplayButton.js';
export { BoardEditor, type BoardEditorProps } from './parts/BoardEditor.js';
export { Gamepad } from './parts/Gamepad.js';
export { HintButton } from './parts/HintButton.js';
export { LoadButton } from './parts/LoadButton.js';
export { Moves } from './parts/Moves.js';
export { PowerUps } from './parts/PowerUps.js';
export { SaveButton } from './parts/SaveButton.js';
export { Sounds } from './parts/Sounds.js';
export { SwipeArea } from './parts/SwipeArea.js';
export { TileFace } from './parts/TileFace.js';

export { downloadFile } from './parts/download-file.js';
export { useGame } from './parts/store-context.js';
export { timePlayed } from './store/timers.js';
export { syncGame, type Backend } from './store/sync/sync-game.js';
export { joinRecords } from './store/records/compare.js';
export {
  packRecord,
  unpackRecord,
  type GameRecord,
  type PackedRecord,
} from './store/records/record.js';
export { randomSeed, type Deal } from './store/deal.js';
export type { Clock } from './store/records/clock.js';
export type { GameStorage } from './store/storage/scoped-storage.js';
export { createGameStore } from './store/create-store.js';
export type {
  GameChange,
  GameStore,
  GameStoreOptions,
  GameStoreState,
  StorageError,
} from './store/state.js';

export { extraKeys, type Keys } from './input/keys.js';
export { describeRefusal } from './labels/fill.js';
export type { Labels } from './labels/labels.js';
export type { Theme } from './view/Frame.js';

export {
  createGame,
  parseGame,
  presets,
  rankOf,
  reduce,
  serializeGame,
  step,
  toBoard,
} from '@2048/core';
export type { Direction, Game, GameState, Rules, Tile } from '@2048/core';
