import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Scrubber } from '../../ui/controls/Scrubber.js';
import { formatNumber } from '../../ui/language/format.js';
import { useViewerKeys } from '../../screen/use-viewer.js';
import { costliest, thinned, type Mark } from './marks.js';
import { formatShare, nameGrade } from './words.js';
import './overview.css';

const MOST_MARKS_DRAWN = 150;

interface OverviewProps {
  marks: readonly Mark[];
  /** How many of the game's moves the coach has been through. */
  reviewed: number;
  length: number;
  position: number;
  goTo: (position: number) => void;
}

/** The whole game at a glance. Left and right go from mark to mark, and up and down a move at a time. */
export function Overview({ marks, reviewed, length, position, goTo }: OverviewProps): ReactElement {
  const { t } = useLingui();
  const previous = marks.findLast((mark) => mark.position < position)?.position;
  const next = marks.find((mark) => mark.position > position)?.position;
  const blunders = marks.filter(({ grade }) => grade === 'blunder').length;
  const mistakes = marks.filter(({ grade }) => grade === 'mistake').length;
  const done = reviewed === length;
  const share = (moves: number): string => `${(100 * moves) / Math.max(length, 1)}%`;

  useViewerKeys(({ key, target }) => {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: previous ?? position,
      ArrowRight: next ?? position,
      ArrowUp: position - 1,
      ArrowDown: position + 1,
    };
    const to = target instanceof HTMLInputElement ? undefined : targets[key];
    if (to !== undefined) goTo(to);
    return to !== undefined;
  });

  return (
    <>
      <div className="marks-row">
        <Button
          icon="previous"
          label={t`Previous marked move`}
          inactive={previous === undefined}
          onClick={() => goTo(previous ?? position)}
        />
        <div className="marks">
          <div className="track">
            <span className="reviewed" style={{ width: share(reviewed) }} />
            {thinned(marks, length, MOST_MARKS_DRAWN).map((mark) => (
              <span
                key={mark.position}
                data-grade={mark.grade}
                style={{ left: share(mark.position) }}
              />
            ))}
          </div>
          <Scrubber position={position} length={length} onChange={goTo} />
        </div>
        <Button
          icon="next"
          label={t`Next marked move`}
          inactive={next === undefined}
          onClick={() => goTo(next ?? position)}
        />
      </div>
      <section className="moments" aria-busy={!done}>
        <header>
          <h2>
            {!done && t`Reviewing: ${{ share: formatShare(reviewed / length) }}`}
            {done && (marks.length > 0 ? t`Cost the most` : t`Nothing to mark`)}
          </h2>
          <p data-grade="blunder">{t`${plural(blunders, { one: '# blunder', other: '# blunders' })}`}</p>
          <p data-grade="mistake">{t`${plural(mistakes, { one: '# mistake', other: '# mistakes' })}`}</p>
        </header>
        <div className="answers">
          {costliest(marks).map((mark) => (
            <button
              key={mark.position}
              type="button"
              className="button moment"
              data-grade={mark.grade}
              aria-current={mark.position === position}
              onClick={() => goTo(mark.position)}
            >
              <small>{nameGrade(mark)}</small>{' '}
              {t`Move ${{ move: formatNumber(mark.position + 1) }}`}
            </button>
          ))}
        </div>
      </section>
    </>
  );
}
