import type { Direction } from '@2048/core';
import { DirectionButtons } from '@2048/react';
import type { Grade, MoveReview } from '@2048/solver';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../ui/controls/Button.js';
import { Icon } from '../../ui/controls/Icon.js';
import { COMMAND_TITLES } from '../../screen/commands.js';
import { isError, isSlip } from './marks.js';
import { describeReason, describeRisk, nameGrade } from './words.js';
import './verdict.css';

function Arrow({ direction, grade }: { direction: Direction; grade: Grade }): ReactElement {
  return (
    <span className="arrow" data-direction={direction} data-grade={grade}>
      <Icon name="arrow" />
    </span>
  );
}

/** The move played, and the coach's if that is another. */
function choicesOf({ played, best, grade }: MoveReview): [Direction, Grade][] {
  const own: [Direction, Grade] = [played, grade];
  return played === best ? [own] : [own, [best, 'best']];
}

/** The two moves, as arrows on the rim of a board. */
export function Arrows({ move, board }: { move: MoveReview; board: Element }): ReactNode {
  return createPortal(
    choicesOf(move).map(([direction, grade]) => (
      <div key={direction} className="rim" data-direction={direction} data-grade={grade}>
        <Arrow direction={direction} grade={grade} />
      </div>
    )),
    board,
  );
}

interface CardProps {
  /** The move whose grade heads the text. */
  graded?: MoveReview;
  text: string;
  /** Its buttons. */
  children?: ReactNode;
}

/** What the coach has to say about the position on show. */
export function Card({ graded, text, children }: CardProps): ReactElement {
  return (
    <div className="verdict">
      <output>
        {graded && <strong data-grade={graded.grade}>{nameGrade(graded)}</strong>} {text}
      </output>
      <div className="answers">{children}</div>
    </div>
  );
}

interface ChoicesProps {
  move: MoveReview;
  /** The move whose outcome is on the board. */
  shown: Direction | null;
  onShow: (direction: Direction | null) => void;
}

/** The move played beside the coach's. Pressing one makes it on the board, and again takes it back. */
function Choices({ move, shown, onShow }: ChoicesProps): ReactNode {
  const { t } = useLingui();
  return choicesOf(move).map(([direction, grade]) => (
    <button
      key={direction}
      type="button"
      className="button answer"
      data-grade={grade}
      aria-pressed={shown === direction}
      onClick={() => onShow(shown === direction ? null : direction)}
    >
      <Arrow direction={direction} grade={grade} />
      <span>
        <small>{direction === move.played ? t`Played` : t`Coach`}</small>{' '}
        {t(COMMAND_TITLES[direction])}
      </span>
    </button>
  ));
}

export function Verdict(props: ChoicesProps): ReactElement {
  return (
    <Card graded={props.move} text={describeReason(props.move)}>
      <Choices {...props} />
    </Card>
  );
}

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
