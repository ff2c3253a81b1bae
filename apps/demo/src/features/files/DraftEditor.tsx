import { createGame, presets, type Draft } from '@2048/core';
import { randomSeed } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useState, type SyntheticEvent, type ReactElement } from 'react';
import { playLoaded } from '../../screen/play-loaded.js';
import { SizedEditor } from '../../screen/SizedEditor.js';
import { Button } from '../../ui/controls/Button.js';
import { useSettings } from '../../ui/settings.js';

/** The best reading of a doubtful text, for the player to check, mend and play. */
export function DraftEditor({ draft }: { draft: Draft }): ReactElement {
  const { t } = useLingui();
  const rules = presets[useSettings().preset];
  const [board, setBoard] = useState(draft.board);
  const [score, setScore] = useState(String(draft.score ?? ''));
  const hasTile = board.flat().some(Boolean);

  // The browser submits only a score that is within the field's limits.
  function play(event: SyntheticEvent): void {
    event.preventDefault();
    if (hasTile) playLoaded(createGame({ seed: randomSeed(), rules, board, score: Number(score) }));
  }

  return (
    <section className="draft">
      <SizedEditor board={board} onChange={setBoard} />
      <form className="spread" onSubmit={play}>
        {rules.scoring === 'merges' && (
          <label className="spread">
            {t`Score`}
            <input
              className="field"
              type="number"
              inputMode="numeric"
              min={0}
              max={Number.MAX_SAFE_INTEGER}
              placeholder="0"
              value={score}
              onChange={({ target }) => setScore(target.value)}
            />
          </label>
        )}
        <Button look="primary" type="submit" inactive={!hasTile}>{t`Play this board`}</Button>
      </form>
    </section>
  );
}
