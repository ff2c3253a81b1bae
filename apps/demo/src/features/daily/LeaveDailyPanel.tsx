import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../ui/controls/Button.js';
import { openDaily, showToday } from '../../games/daily.js';
import { dayOf, stillCounts, today } from '../../games/days.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { closePanels } from '../../ui/navigation/place.js';

function leave(): void {
  showToday();
  void closePanels();
}

/** Asks before an earlier day's unfinished game is put aside for today's. */
export default function LeaveDailyPanel(): ReactElement {
  const { t } = useLingui();
  const atStake = useStore(
    openDaily(),
    ({ game }) => !game.state.won && stillCounts(dayOf(game.seed), today()),
  );
  return (
    <Panel title={t`Leave this game?`}>
      <p>
        {atStake
          ? t`It will wait in My games. Finish it by midnight UTC, and it still counts toward your streak.`
          : t`It will wait in My games.`}
      </p>
      <div className="row">
        <Button look="primary" onClick={() => void closePanels()}>{t`Finish it first`}</Button>
        <Button onClick={leave}>{t`Play today’s`}</Button>
      </div>
    </Panel>
  );
}
