import { reduce } from '@2048/core';
import { slotOf, storedChallenges } from '../../games/challenges.js';
import { showToday, today } from '../../games/daily.js';
import { dayOf, stillCounts } from '../../games/days.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { clearLoaded } from '../../games/loaded.js';
import { MODE_NAMES } from '../../games/modes.js';
import { continues, gamesInSave, storedRestored } from '../../games/restored.js';
import { syncSlot } from '../../games/slots.js';
import { challengeFragment } from '../../games/links/links.js';
import { leaveFor, openWith } from '../../ui/navigation/place.js';
import { changeSettings } from '../../ui/settings.js';
import type { KeptGame } from './kept-games.js';

async function linkTo({ slot, game }: KeptGame): Promise<string> {
  storedChallenges.getState().refresh();
  const start = reduce(game, { type: 'seek', to: 0 });
  const deal = { seed: String(game.seed), rules: game.state.rules };
  const mode = MODE_NAMES.find((each) => slotOf({ ...deal, mode: each }) === slot.name);
  return (
    storedChallenges.getState().value[slot.name] || (await challengeFragment(start, mode)) || ''
  );
}

function countsForStreak({ slot, game }: KeptGame): boolean {
  return slot.kind === 'daily' && stillCounts(dayOf(game.seed), today());
}

/** Goes on with a game where it belongs. The game that was in hand there is put aside. */
export async function resume(kept: KeptGame): Promise<void> {
  const { slot, game, inHand } = kept;
  if (slot.kind === 'daily' && !countsForStreak(kept)) return playLoaded(game);
  if (!inHand) slot.store.getState().load(game);
  if (slot.kind === 'own') changeSettings(slot.choice);
  if (slot.kind === 'challenge') leaveFor(await linkTo(kept));
  else if (slot.kind === 'practice') openWith('practice', reduce(game, { type: 'seek', to: 0 }));
  else leaveFor(slot.kind === 'own' ? '' : slot.kind);
}

/** Deleting a daily game that still counts would give a second try. */
export function canDelete(kept: KeptGame): boolean {
  return !countsForStreak(kept);
}

export function deleteGame({ slot, game }: KeptGame): void {
  const { store, kind, name } = slot;
  syncSlot(store);
  if (store.getState().game === game) {
    if (kind === 'loaded') clearLoaded();
    else if (kind === 'daily') showToday();
    else store.getState().restart();
  }
  store.getState().forget(game);

  storedRestored.getState().update((saves) => {
    const rest = saves.filter(
      (each) => each.slot !== name || !gamesInSave(each.save).some((old) => continues(game, old)),
    );
    return rest.length < saves.length ? rest : saves;
  });
}
