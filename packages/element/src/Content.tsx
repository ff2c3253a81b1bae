import {
  AutoplayButton,
  Game2048,
  HintButton,
  Moves,
  PowerUps,
  useGame,
  type Game,
} from '@2048/react';
import { useLayoutEffect, type ReactElement } from 'react';
import type { Game2048EventDetails as Details } from '../game-2048.js';
import type { Settings } from './attributes.js';
import { useCoach } from './use-coach.js';
import { useLanguage } from './use-language.js';

interface ContentProps {
  settings: Settings;
  lang: string;
  /** A game to go on with, in place of a new one. */
  game: Game | undefined;
  onGame: (game: Game) => void;
  emit: <Type extends keyof Details>(type: Type, detail: Details[Type]) => void;
}

function Watch({ onGame }: Pick<ContentProps, 'onGame'>): null {
  const game = useGame((state) => state.game);
  useLayoutEffect(() => onGame(game));
  return null;
}

/** What the element holds: the React game, with props from its attributes. */
export function Content({ settings, lang, game, onGame, emit }: ContentProps): ReactElement {
  const { rows, cols, target, fourChance, scoring, maxMoves, maxUndos, powerUps, ...rest } =
    settings;
  const { hint, autoplay, ...props } = rest;
  const coach = useCoach();
  return (
    <Game2048
      {...props}
      game={game}
      rules={{ rows, cols, target, fourChance, scoring, maxMoves, maxUndos, powerUps }}
      labels={useLanguage(lang)}
      onMove={(direction, game) => emit('move', { direction, game })}
      onWin={(game) => emit('win', { game })}
      onGameOver={(game) => emit('gameover', { game })}
    >
      {maxMoves !== undefined && <Moves />}
      {powerUps && <PowerUps />}
      {hint && <HintButton coach={coach} />}
      {autoplay && <AutoplayButton coach={coach} />}
      <Watch onGame={onGame} />
    </Game2048>
  );
}
