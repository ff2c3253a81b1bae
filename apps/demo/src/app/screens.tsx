import type { Game } from '@2048/core';
import type { ComponentType, ReactElement } from 'react';
import { OwnScreen } from '../features/play/OwnScreen.js';
import { looksLikeLink, screenName } from '../games/links/fragment.js';
import { onDemand } from '../ui/navigation/waiting.js';
import { SlowScreen } from './stand-ins.js';

const DailyScreen = onDemand(() => import('../features/daily/DailyScreen.js'), SlowScreen);
const LoadedScreen = onDemand(() => import('../features/files/LoadedScreen.js'), SlowScreen);
const ReviewScreen = onDemand(() => import('../features/review/ReviewScreen.js'), SlowScreen);
const LearnScreen = onDemand(() => import('../features/learn/LearnScreen.js'), SlowScreen);
const PuzzlesScreen = onDemand(() => import('../features/puzzles/PuzzlesScreen.js'), SlowScreen);
const LinkScreen = onDemand(() => import('./LinkScreen.js'), SlowScreen);
const WithGame = onDemand(() => import('./WithGame.js'), SlowScreen);

/** The screens that `openWith` hands a game to, by their fragments. */
const GAME_SCREENS = new Map<string, ComponentType<{ game: Game }>>([
  ['review', ReviewScreen],
  ['replay', ReviewScreen],
  ['practice', onDemand(() => import('../features/practice/PracticeScreen.js'), SlowScreen)],
]);

export function screenAt(fragment: string, save: string): ReactElement {
  const name = screenName(fragment);
  const screen = GAME_SCREENS.get(name);
  if (screen) return <WithGame screen={screen} save={save} />;
  if (name === 'daily') return <DailyScreen />;
  if (name === 'learn') return <LearnScreen />;
  if (name === 'puzzles') return <PuzzlesScreen />;
  if (name === 'loaded') return <LoadedScreen otherwise={<OwnScreen />} />;
  return looksLikeLink(fragment) ? <LinkScreen fragment={fragment} /> : <OwnScreen />;
}
