import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MoveWorths } from '../../screen/coach/MoveWorths.js';
import { Button } from '../../ui/controls/Button.js';
import { formatNumber } from '../../ui/language/format.js';
import type { Coaching } from './use-coaching.js';
import type { Viewer } from './viewer.js';

/** What the coach says about the position on show, and what each move from it is worth. */
export function Card({ viewer, coaching }: { viewer: Viewer; coaching: Coaching }): ReactElement {
  const { t } = useLingui();
  const { game, line } = viewer;
  const { remark, worths, played, best, choose, follow } = coaching;
  const move = formatNumber(Math.min(game.position + 1, game.length));

  return (
    <>
      <div className="remark-heading spread">
        <p className="note">
          {remark.title && <strong data-tone={remark.tone}>{t(remark.title)}</strong>}{' '}
          <span>
            {remark.title
              ? t`Move ${move}`
              : t`Move ${move} of ${{ moves: formatNumber(game.length) }}`}
          </span>
        </p>
        {follow && (
          <Button look="quiet" icon="play" onClick={follow}>
            {t`What followed`}
          </Button>
        )}
      </div>
      <output className="remark">{remark.text}</output>
      <MoveWorths
        moves={worths}
        played={played}
        best={best}
        pressed={line?.direction}
        onPress={choose}
      />
    </>
  );
}
