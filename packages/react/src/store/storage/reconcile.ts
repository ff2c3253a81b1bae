// What a tab does about another tab's write. There is no lock: two tabs may write at once, and the one
// whose write was lost finds that out at its next read, and writes again.
import { isTouched } from '@2048/core';
import { advance } from '../records/clock.js';
import { compareRecords } from '../records/compare.js';
import { join, toEntry, withinLimit, type EarlierGames } from '../records/earlier-games.js';
import { packRecord, saveOf, type GameRecord } from '../records/record.js';
import { arrange, CONFLICT_SHOWN_FOR, type Tab } from '../tab.js';

/** The games in storage. */
export interface StoredGames {
  readonly record?: GameRecord;
  readonly earlier: EarlierGames;
}

function holds({ record, earlier }: StoredGames, save: string): boolean {
  const isCurrent = record && saveOf(record.game) === save;
  return isCurrent || earlier.games.some((game) => game.record.save === save);
}

/** Decides which game goes on, where another tab has stored a change to `theirs`. */
export function reconcile(tab: Tab, theirs: GameRecord, stored: StoredGames): Tab {
  const ours = tab.record;
  const relation = theirs.id === ours.id && compareRecords(packRecord(theirs), packRecord(ours));
  const following = { ...tab, changedBy: undefined };
  if (relation === 'behind') return arrange(tab, ours);
  if (relation === 'ahead') return arrange(following, theirs);
  if (relation === 'same') {
    const { clock } = advance(theirs.clock).ms > advance(ours.clock).ms ? theirs : ours;
    return arrange(following, { ...theirs, game: ours.game, clock });
  }

  const ourWriteWasLost = relation === 'forked' && !holds(stored, saveOf(ours.game));
  if (!tab.changedBy && !ourWriteWasLost) {
    const conflictFor = relation ? CONFLICT_SHOWN_FOR : 0;
    return arrange({ ...tab, conflictFor }, theirs, ours.edits[0] && ours, 0);
  }

  // Both have played. A player beats a program, and of two players the longer game goes on.
  // A save does not say who moved last, so a stored game that is assisted is taken for a program's.
  const byProgram = tab.changedBy ? tab.changedBy === 'program' : ours.game.assisted;
  const oursGoesOn = !byProgram && (theirs.game.assisted || ours.game.length > theirs.game.length);
  const [winner, loser] = oursGoesOn ? [ours, theirs] : [theirs, ours];
  const conflictFor = isTouched(loser.game) ? CONFLICT_SHOWN_FOR : 0;
  const programLost = oursGoesOn ? theirs.game.assisted : byProgram;
  const next = { ...(oursGoesOn ? tab : following), conflictFor };
  return arrange(next, winner, loser, programLost ? 0 : undefined);
}

/** Whether a tab holds a game that storage lacks and has room for, as it does after a lost write. */
export function storageLacks({ record, earlier }: Tab, stored: StoredGames): boolean {
  if (!stored.record) return false;
  const onBoards = record.edits[0] ? [stored.record, record] : [stored.record];
  const games = onBoards.filter(({ game }) => isTouched(game)).map((each) => toEntry(each, 0));
  const all = withinLimit(join(earlier, { games }), stored.record.id);
  return all.games.some((game) => !holds(stored, game.record.save));
}
