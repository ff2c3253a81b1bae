import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { downloadJson, FileButton } from '../../ui/controls/files.js';
import { today } from '../../games/daily.js';
import { dateOf } from '../../games/days.js';
import { bringIntoView } from '../../ui/navigation/Panel.js';
import { formatBackup, parseBackup } from './backup-file.js';
import { makeBackup, restoreBackup } from './backup.js';

/** Several times what a browser can store. */
const MOST_BYTES = 32 * 2 ** 20;

export function BackupSection({ onRestore }: { onRestore: () => void }): ReactElement {
  const { t } = useLingui();
  const [news, setNews] = useState<readonly (string | false)[]>([]);
  const answer = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (news.length > 0) bringIntoView(answer.current);
  }, [news]);

  function backUp(): void {
    const { backup, sealed } = makeBackup();
    const games = backup.games.length;
    downloadJson(`2048-backup-${dateOf(today())}`, formatBackup(backup));
    setNews([
      t`Backed up ${plural(games, { one: '# game', other: '# games' })}, with your statistics and settings.`,
      sealed > 0 && t`A daily game is left out until it is over.`,
    ]);
  }

  async function restore(file: File): Promise<(string | false)[]> {
    const text = file.size > MOST_BYTES ? '' : await file.text().catch(() => null);
    if (text === null) return [t`The file could not be read.`];
    const backup = parseBackup(text);
    if (backup === 'not-a-backup')
      return [t`This file is not a backup. To open a single game, use Load a game.`];
    if (backup === 'damaged') return [t`This backup is cut off or has been altered.`];
    if (backup === 'newer') return [t`This backup is from a newer version of the game.`];

    const { added, someUnreadable, someUnsaved } = restoreBackup(backup);
    onRestore();
    return [
      t`Restored ${plural(added, { one: '# new game', other: '# new games' })}. All that was here is kept.`,
      someUnreadable && t`Some of the backup could not be read.`,
      someUnsaved && t`Not all of it could be stored, so keep the file.`,
    ];
  }

  return (
    <section className="backup">
      <div className="row">
        <Button icon="save" onClick={backUp}>{t`Back up`}</Button>
        <FileButton onChoose={(file) => void restore(file).then(setNews)}>{t`Restore`}</FileButton>
      </div>
      <output ref={answer} className={news.length > 0 ? 'notice' : 'note'}>
        {news.filter(Boolean).join(' ') ||
          t`Your games are kept only in this browser. A backup holds them all in one file.`}
      </output>
    </section>
  );
}
