// What a tab does about another tab's write. There is no lock: two tabs may write at once, and the one
// whose write was lost finds that out at its next read, and writes again.
import { runsUnattended } from '../records/clock.js';
import { arrange, toList, type Games } from '../records/earlier-games.js';
import { saveOf, type GameRecord } from '../records/record.js';

export function isListed({ earlier }: Pick<Games, 'earlier'>, save: string): boolean {
  return earlier.some((game) => game.save === save);
}

/** For a tab that holds nothing which storage lacks. Only its time of play may have run further. */
export function follow({ record: ours }: Games, { record: theirs, earlier }: Games): Games {
  const isOursLater =
    ours.game === theirs.game && !runsUnattended(theirs.clock) && ours.clock.ms > theirs.clock.ms;
  return arrange(isOursLater ? { ...theirs, clock: ours.clock } : theirs, earlier);
}

/** A player beats a program, and of two players the longer game goes on. */
function beats({ game }: GameRecord, byProgram: boolean, theirs: GameRecord): boolean {
  // A save does not say who moved last, so a stored game that is assisted is taken for a program's.
  return !byProgram && (theirs.game.assisted || game.length > theirs.game.length);
}

/** For a tab that has changed something too. Every game of both is kept. */
export function merge(ours: Games, byProgram: boolean, theirs: Games): Games {
  // A game that the other side has already put aside is no rival.
  const oursGoesOn =
    isListed(ours, saveOf(theirs.record.game)) ||
    (!isListed(theirs, saveOf(ours.record.game)) && beats(ours.record, byProgram, theirs.record));
  const [winner, loser] = oursGoesOn ? [ours, theirs] : [theirs, ours];
  const aside = toList(loser.record);
  const lists = [...ours.earlier.filter(({ save }) => !isListed(theirs, save)), ...theirs.earlier];
  // A program's game goes to the end, so that it does not take over Bring back.
  const programLost = oursGoesOn ? theirs.record.game.assisted : byProgram;
  return arrange(winner.record, programLost ? [...lists, ...aside] : [...aside, ...lists]);
}

/** Whether the game of one of the two tabs had to give way to the other's, and is now listed. */
export function wasConflict(
  ours: Games,
  theirs: Games,
  bothChanged: boolean,
  result: Games,
): boolean {
  const [ourSave, theirSave] = [saveOf(ours.record.game), saveOf(theirs.record.game)];
  const neitherGaveWay = !isListed(theirs, ourSave) && !isListed(ours, theirSave);
  const wereRivals = ours.record.id === theirs.record.id || (bothChanged && neitherGaveWay);
  return wereRivals && (isListed(result, ourSave) || isListed(result, theirSave));
}
