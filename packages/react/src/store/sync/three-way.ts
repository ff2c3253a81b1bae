// Compares this device's game, the backend's, and the one that the two last agreed on.
import { isFinished, type Game } from '@2048/core';
import { isOutdated, type Asked } from '../asked.js';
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

function isAgreed({ game }: GameRecord, agreed: Agreed | undefined): boolean {
  return idOfSave(saveOf(game)) === agreed?.save;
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

/** The side that alone has changed, if only one has. */
function changedSide(ours: GameRecord, held: Held, agreed?: Agreed): Verdict['goesOn'] | undefined {
  const theirs = held.record;
  if (ours.id === theirs.id) {
    const relation = compareRecords(packRecord(theirs), packRecord(ours));
    if (relation === 'forked') return undefined;
    return relation === 'ahead' ? 'theirs' : 'ours';
  }
  // Copies that were made before games had ids can be matched only by their turns.
  const oursPlaysOn = playsOn(ours.game, theirs.game);
  if (isAgreed(theirs, agreed) || (held.isBare && oursPlaysOn)) return 'ours';
  if (isAgreed(ours, agreed) || playsOn(theirs.game, ours.game)) return 'theirs';
  return oursPlaysOn ? 'ours' : undefined;
}

export function decide(
  ours: GameRecord,
  held: Held,
  agreed: Agreed | undefined,
  asked: Asked,
): Verdict {
  if (isOutdated(held.record.game, held.asked, asked)) return { goesOn: 'ours', other: 'kept' };
  if (!isChosen(ours)) return { goesOn: 'theirs', other: 'dropped' };
  const theirs = held.record;
  const changed = changedSide(ours, held, agreed);
  const goesOn =
    changed ?? (playSince(ours, agreed) > playSince(theirs, agreed) ? 'ours' : 'theirs');
  const [winner, loser] = goesOn === 'ours' ? [ours, theirs] : [theirs, ours];
  if (playsOn(winner.game, loser.game)) return { goesOn, other: 'dropped' };
  return { goesOn, other: !changed && loser.game.length > 0 ? 'told' : 'kept' };
}
