import {
  AutoplayButton,
  DirectionButtons,
  Game2048,
  HintButton,
  Moves,
  PowerUps,
  Sounds,
  Timer,
  useGame,
} from '@2048/react';
import type { ReactElement } from 'react';
import type { Game2048EventDetails as Details } from '../game-2048.js';
import type { Settings } from './attributes.js';
import type { HeldStore } from './held-store.js';
import { useCoach } from './use-coach.js';
import { useLanguage } from './use-language.js';

interface ContentProps extends HeldStore {
  lang: string;
  emit: <Type extends keyof Details>(type: Type, detail: Details[Type]) => void;
}

/** The parts that the attributes ask for, or that the rules of the game on the board need. */
function Extras(settings: Settings): ReactElement {
  const { timer, limitMs, realTime, directionButtons, hint, autoplay, sound, vibrate } = settings;
  const countsMoves = useGame(({ game }) => game.state.rules.maxMoves !== undefined);
  const coach = useCoach();
  return (
    <>
      {(timer || limitMs) && <Timer limitMs={limitMs} realTime={realTime} />}
      {countsMoves && <Moves />}
      <PowerUps />
      {directionButtons && <DirectionButtons />}
      {hint && <HintButton coach={coach} />}
      {autoplay && <AutoplayButton coach={coach} />}
      {(sound || vibrate) && <Sounds volume={sound ? undefined : 0} vibrate={vibrate} />}
    </>
  );
}

/** What the element holds: the React game, with props from its attributes. */
export function Content({ store, settings, lang, emit }: ContentProps): ReactElement {
  const { theme, keyboard, keys, animationDuration, paused } = settings;
  return (
    <Game2048
      {...{ store, theme, keyboard, keys, animationDuration, paused }}
      labels={useLanguage(lang)}
      onMove={(direction, game) => emit('move', { direction, game })}
      onWin={(game) => emit('win', { game })}
      onGameOver={(game) => emit('gameover', { game })}
    >
      <Extras {...settings} />
    </Game2048>
  );
}
