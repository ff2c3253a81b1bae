import type { ReactElement } from 'react';
import { storedSettings } from '../settings.js';
import { storedStatistics } from '../statistics/counting.js';
import { StoredNotice } from '../storage/StoredNotice.js';

/** Says why the settings or the statistics are not being kept. */
export default function Notices(): ReactElement {
  return (
    <>
      <StoredNotice stored={storedSettings} subject="settings" besideGame />
      <StoredNotice stored={storedStatistics} subject="statistics" besideGame />
    </>
  );
}
