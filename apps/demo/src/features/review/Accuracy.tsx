import { ruleSetName, type Rules } from '@2048/core';
import { TileFace } from '@2048/react';
import { accuracyBands } from '@2048/solver';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatNumber } from '../../ui/language/format.js';

/** The bands were measured on the classic 4×4. Limits and power-ups do not change how a move is graded. */
function hasBands({ rows, cols, fourChance }: Rules): boolean {
  return ruleSetName({ rows, cols, fourChance }) === ruleSetName({});
}

/** What an accuracy means: the tile that players who have it usually reach. */
export function Accuracy({ accuracy, rules }: { accuracy: number; rules: Rules }): ReactElement {
  const { t } = useLingui();
  const band = hasBands(rules) ? accuracyBands.findLast(({ from }) => accuracy >= from) : undefined;
  const figure = formatNumber(Math.floor(accuracy));

  return (
    <section className="accuracy">
      <h2 className="spoken">{t`Accuracy`}</h2>
      {band && (
        <>
          <b>{t`At accuracy ${figure}, players usually reach ${{ tile: band.tile }}.`}</b>
          <ol className="bands">
            {accuracyBands.map(({ from, tile }) => (
              <li
                key={tile}
                className={tile === band.tile ? 'note card chosen' : 'note'}
                aria-current={tile === band.tile}
              >
                <TileFace value={tile} />
                <bdi>{`${formatNumber(from)}+`}</bdi>
              </li>
            ))}
          </ol>
        </>
      )}
      <p className="note">
        {t`Accuracy is our own measure, from 0 to 100, of how close your moves came to the coach’s. The coach looks only a few moves ahead, and knows nothing of your plan, your power-ups or the clock.`}
      </p>
    </section>
  );
}
