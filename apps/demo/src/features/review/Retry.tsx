import { DirectionButtons } from '@2048/react';
import type { MoveReview } from '@2048/solver';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { isError, isSlip } from './marks.js';
import { Card } from './Verdict.js';
import { describeRisk } from './words.js';

interface RetryProps {
  /** The move that the player has chosen this time, if they have. */
  choice: MoveReview | null;
  canPlayOn: boolean;
  onAgain: () => void;
  onPlayOn: () => void;
}

/** Asks for a move and grades it, without giving the coach's away. */
export function Retry({ choice, canPlayOn, onAgain, onPlayOn }: RetryProps): ReactElement {
  const { t } = useLingui();
  if (!choice) {
    return (
      <Card text={t`Your move. Which way is best here?`}>
        <DirectionButtons className="answers" />
      </Card>
    );
  }
  const slipped = isError(choice) || isSlip(choice);
  return (
    <Card graded={choice} text={describeRisk(choice)}>
      <Button look={slipped ? 'primary' : 'plain'} icon="undo" onClick={onAgain}>
        {t`Choose again`}
      </Button>
      <Button
        look={slipped ? 'plain' : 'primary'}
        icon="play"
        inactive={!canPlayOn}
        onClick={onPlayOn}
      >
        {t`Play on`}
      </Button>
    </Card>
  );
}
