// Compares this device's game, the backend's, and the one that the two last agreed on.
import { isFinished, type Game } from '@2048/core';
import { compareRecords, playsOn } from '../records/compare.js';
import { idOfSave, packRecord, saveOf, type GameRecord } from '../records/record.js';
import type { Held } from './backend-text.js';

/** Enough of a record to tell whether another is the same, and how much it has been played since. */
export interface Agreed {
  readonly id: string;
  readonly save: string;
  readonly turns: number;
}

export interface Verdict {
  readonly goesOn: 'ours' | 'theirs';
  /** The other game is `kept`, is kept and the player `told`, or is an older copy and is `dropped`. */
  readonly other: 'kept' | 'told' | 'dropped';
}

function turnsPlayed({ length, undos }: Game): number {
  return length + undos;
}

export function toAgreed({ id, game }: GameRecord): Agreed {
  return { id, save: idOfSave(saveOf(game)), turns: turnsPlayed(game) };
}

export function isAgreed(record: GameRecord, agreed: Agreed | undefined): boolean {
  return record.id === agreed?.id && idOfSave(saveOf(record.game)) === agreed.save;
}

/** A game that the user has not played, dealt or loaded is only what the page opened with. */
export function isChosen({ user, edits, game }: GameRecord): boolean {
  return game.length > 0 || (!!user && edits.length > 0);
}

function playSince({ id, game }: GameRecord, agreed: Agreed | undefined): number {
  // With no agreement, nothing says when a finished game was played, and it cannot go on anyway.
  if (!agreed && isFinished(game)) return 0;
  return turnsPlayed(game) - (id === agreed?.id ? agreed.turns : 0);
}

export function decide(ours: GameRecord, held: Held, agreed: Agreed | undefined): Verdict {
  const theirs = held.record;
  if (!isChosen(ours)) return { goesOn: 'theirs', other: 'dropped' };

  if (ours.id === theirs.id) {
    const relation = compareRecords(packRecord(theirs), packRecord(ours));
    if (relation !== 'forked')
      return { goesOn: relation === 'ahead' ? 'theirs' : 'ours', other: 'dropped' };
  } else if (isAgreed(theirs, agreed)) {
    return { goesOn: 'ours', other: 'kept' };
  } else {
    // Copies that were made before games had ids can be matched only by their turns.
    if (!agreed || held.isBare) {
      if (playsOn(ours.game, theirs.game)) return { goesOn: 'ours', other: 'dropped' };
      if (playsOn(theirs.game, ours.game)) return { goesOn: 'theirs', other: 'dropped' };
    }
    if (isAgreed(ours, agreed)) return { goesOn: 'theirs', other: 'kept' };
  }

  const goesOn = playSince(ours, agreed) > playSince(theirs, agreed) ? 'ours' : 'theirs';
  return { goesOn, other: ours.game.length > 0 && theirs.game.length > 0 ? 'told' : 'kept' };
}
