import type { Direction } from '@2048/core';
import type { Grade, MoveReview } from '@2048/solver';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from '../../shared/controls/Icon.js';
import { describeReason, DIRECTIONS, nameGrade } from './words.js';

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
        <small>{direction === move.played ? t`Played` : t`Coach`}</small> {t(DIRECTIONS[direction])}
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
