import type { Game } from '@2048/core';
import type { ComponentType, ReactElement } from 'react';
import { OwnScreen } from '../features/play/OwnScreen.js';
import { onDemand } from './on-demand.js';

const DailyScreen = onDemand(() => import('../features/daily/DailyScreen.js'));
const LoadedScreen = onDemand(() => import('../features/files/LoadedScreen.js'));
const LinkScreen = onDemand(() => import('./LinkScreen.js'));
const WithGame = onDemand(() => import('./WithGame.js'));

/** The screens that `openWith` hands a game to, by their fragments. */
const GAME_SCREENS = new Map<string, ComponentType<{ game: Game }>>([
  ['replay', onDemand(() => import('../features/replay/ReplayScreen.js'))],
]);

/** Loose on purpose: a link with any part damaged must still be told from a stray fragment. */
const LINK = /^(challenge|replay)|=\d+\./;

export function screenAt(fragment: string, save: string): ReactElement {
  const screen = GAME_SCREENS.get(fragment);
  if (screen) return <WithGame screen={screen} save={save} />;
  if (fragment === 'daily') return <DailyScreen />;
  if (fragment === 'loaded') return <LoadedScreen otherwise={<OwnScreen />} />;
  return LINK.test(fragment) ? <LinkScreen fragment={fragment} /> : <OwnScreen />;
}
