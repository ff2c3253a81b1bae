import { isTouched, type Game } from '@2048/core';
import { toSaved, withinLimit, without, type Saved } from '../earlier-games.js';

/** What this tab has done since it last agreed with storage. */
export interface Tab {
  /** The stored game that this tab last wrote or reconciled with, and so may overwrite. */
  readonly base: Saved;
  /** Who made the latest change to the game, if that is not saved yet. */
  readonly changedBy: 'player' | 'program' | null;
  /** Games to go at the head of the earlier games, latest first. */
  readonly setAside: readonly Saved[];
  /** A program's games that gave way to a player's. They go last, and so never take over Bring back. */
  readonly overruled: readonly Saved[];
  /** Earlier games that are in play again. */
  readonly takenUp: readonly Saved[];
  /** Earlier games that the player has deleted. */
  readonly forgotten: readonly Saved[];
}

/** What storage holds now. */
export interface Stored {
  readonly current: Saved;
  /** The current game was saved by a tab whose host asks for other rules than ours does. */
  readonly foreign: boolean;
  readonly earlier: readonly Saved[];
}

export interface Outcome {
  /** The game that this tab goes on with. */
  readonly game: Game;
  readonly tab: Tab;
  /** Both tabs had played, so one of the two games joins the earlier ones. */
  readonly conflict: boolean;
}

export const NO_GAME: Saved = { save: '', game: null };

/** A tab that has done nothing since it read or wrote this game. */
export function inStepWith(base: Saved): Tab {
  return { base, changedBy: null, setAside: [], overruled: [], takenUp: [], forgotten: [] };
}

/** The stored game, if it is readable and is news to this tab. */
function theirGame({ base }: Tab, { current }: Stored): Game | null {
  return (current.save !== base.save && current.game) || null;
}

/** One game goes on, and the other is put aside if there is anything in it to lose. */
function prefer(game: Game, tab: Tab, loser: Saved, loserIsProgram: boolean): Outcome {
  const conflict = !!loser.game && isTouched(loser.game);
  const list = loserIsProgram ? 'overruled' : 'setAside';
  return { game, tab: conflict ? { ...tab, [list]: [loser, ...tab[list]] } : tab, conflict };
}

/**
 * Decides which game goes on. Where both tabs have played, a player's change beats a program's, and
 * between two players the longer game wins. The other game is put aside.
 */
export function reconcile(ours: Game, tab: Tab, stored: Stored): Outcome {
  const theirs = theirGame(tab, stored);
  if (!theirs || stored.foreign) return { game: ours, tab, conflict: false };

  const { changedBy } = tab;
  const following: Tab = { ...tab, base: stored.current, changedBy: null };
  if (!changedBy) return { game: theirs, tab: following, conflict: false };
  const saved = toSaved(ours);
  if (saved.save === stored.current.save) return { game: ours, tab: following, conflict: false };

  // A save does not say who moved last, so an assisted game is taken for a program's.
  return changedBy === 'player' && (theirs.assisted || ours.length > theirs.length)
    ? prefer(ours, { ...following, changedBy }, stored.current, theirs.assisted)
    : prefer(theirs, following, saved, changedBy === 'program');
}

/** The earlier games as they will be once this tab has saved, latest first. */
export function earlierGames(tab: Tab, stored: Stored): Saved[] {
  const { base, setAside, overruled, takenUp, forgotten } = tab;
  // A game under another host's rules is never played here, so it joins the list.
  const theirs = stored.foreign && theirGame(tab, stored);
  const inStorage =
    theirs && isTouched(theirs) ? [stored.current, ...stored.earlier] : stored.earlier;
  // `base` is left out because such a host lists our game in turn, while it is still in play here.
  const kept = without(inStorage, [base, ...takenUp, ...forgotten]);
  return withinLimit([...setAside, ...kept, ...overruled]);
}
