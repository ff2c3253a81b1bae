import { largestTile, legalMoves, reduce, serializeGame, type Game } from '@2048/core';
import { BringBackButton, useGame, type GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { startName } from '../../games/archive/archived-game.js';
import { startingState } from '../../games/facts.js';
import { wholeNumber } from '../../games/format.js';
import { GameScreen } from '../../screen/GameScreen.js';
import { Tools } from '../../screen/Tools.js';
import { Button } from '../../ui/controls/Button.js';
import { Figure } from '../../ui/controls/Figure.js';
import { place, visit } from '../../ui/navigation/place.js';
import { Editor, EDITOR } from './Editor.js';
import { Goal } from './Goal.js';
import { defaultGoal, worthPractising } from './position.js';
import { useTally } from './tries.js';
import { usePracticeSlot } from './use-practice-slot.js';
import { useTabValue } from './use-tab-value.js';
import './practice.css';

/** For so many moves of a try, the one before it is offered back. */
const SECOND_THOUGHTS = 5;

const goalShape = wholeNumber(4);

function Links(): ReactElement {
  const { t } = useLingui();
  const { game, replaced } = useGame((state) => state);
  const edit = (): void => visit(EDITOR, serializeGame(reduce(game, { type: 'seek', to: 0 })));
  return (
    <div className="practice-links">
      <Button className="link" onClick={edit}>{t`Edit board`}</Button>
      {game.position < SECOND_THOUGHTS && Boolean(replaced?.length) && (
        <BringBackButton className="link" />
      )}
    </div>
  );
}

function CurrentTry({ store }: { store: GameStore }): ReactElement {
  const { t } = useLingui();
  const game = useStore(store, (state) => state.game);
  const id = useStore(store, ({ record }) => record.id);
  // oxlint-disable-next-line react/exhaustive-deps -- a try's start changes only with its id
  const start = useMemo(() => startingState(game), [id]);
  const [chosen, setGoal] = useTabValue(`2048:goal:${startName(start)}`, goalShape);
  const goal = chosen ?? defaultGoal(start);
  const { outcomes, bestScore } = useTally(store, start, goal);
  const ownStanding = largestTile(game.state) >= goal ? 'reached' : 'open';

  return (
    <GameScreen
      kind="practice"
      store={store}
      subtitle={t`Practice`}
      figure={<Figure caption={t`Best try`} value={bestScore || '–'} />}
      tools={
        <>
          <Goal
            start={start}
            goal={goal}
            outcomes={outcomes}
            standing={game.assisted ? 'assisted' : ownStanding}
            onChange={setGoal}
          />
          <Tools counted={false} />
        </>
      }
      footnote={<Links />}
    />
  );
}

/** One position, again and again with fresh tiles. */
function Tries({ position }: { position: Game }): ReactElement | undefined {
  const store = usePracticeSlot(position);
  return store && <CurrentTry store={store} />;
}

/** Tries at a game's position. A board with no move, and none to take back, opens in the editor. */
export default function PracticeScreen({ game }: { game: Game }): ReactElement {
  const [position] = useState(() => worthPractising(game));
  const editing = place.getState().fragment === EDITOR || legalMoves(position.state).length === 0;
  return editing ? <Editor start={position.state} /> : <Tries position={position} />;
}
