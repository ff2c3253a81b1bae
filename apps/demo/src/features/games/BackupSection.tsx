import { isTouched } from '@2048/core';
import { downloadFile } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { backUp } from '../../games/backup/back-up.js';
import { MOST_MEGABYTES, restore } from '../../games/backup/restore.js';
import { dateOf, today } from '../../games/days.js';
import { decode, encode } from '../../games/format.js';
import { openOwn } from '../../games/slots.js';
import { Button } from '../../ui/controls/Button.js';
import { FileButton } from '../../ui/controls/files.js';
import { bringIntoView } from '../../ui/controls/focus.js';
import { fillInSettings, settings, settingsFormat } from '../../ui/settings.js';

type News = readonly (string | false)[];

/** Takes each setting that is still at its default here, but never swaps the game in hand. */
function restoreSettings(text: string): void {
  const { value, fault } = decode(settingsFormat, text);
  const { rows, cols, preset, mode } = settings.getState();
  const choice = { rows, cols, preset, mode };
  const isInPlay = isTouched(openOwn(choice).getState().game);
  if (!fault) fillInSettings(isInPlay ? { ...value, ...choice } : value);
}

export function BackupSection(): ReactElement {
  const { t } = useLingui();
  const [news, setNews] = useState<News>([]);
  const [progress, setProgress] = useState<number>();
  const busy = progress !== undefined;
  const answer = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (news.length > 0) bringIntoView(answer.current);
  }, [news]);

  async function makeFile(): Promise<News> {
    const text = encode(settingsFormat, settings.getState());
    const { file, games, isWhole } = await backUp(text, setProgress);
    const name = `2048-backup-${dateOf(today())}.json`;
    downloadFile(new File([file], name, { type: 'application/json' }));
    return [
      t`Backed up ${plural(games, { one: '# game', other: '# games' })}, with your statistics and settings.`,
      !isWhole && t`Your past games could not be read, so they are not in it.`,
    ];
  }

  async function restoreFile(file: File): Promise<News> {
    const restored = await restore(file, setProgress, restoreSettings);
    if (typeof restored === 'string') {
      const faults = {
        'not-a-backup': t`This file is not a backup. To open a single game, use Load a game.`,
        damaged: t`This backup is cut off or has been altered.`,
        newer: t`This backup is from a newer version of the game.`,
        'too-large': t`This file is too large. A backup can be up to ${{ size: MOST_MEGABYTES }} MB.`,
        unreadable: t`The file could not be read.`,
      };
      return [faults[restored]];
    }
    const { added, someUnreadable, isWhole } = restored;
    return [
      t`Restored ${plural(added, { one: '# new game', other: '# new games' })}. All that was here is kept.`,
      someUnreadable && t`Some of the backup could not be read.`,
      !isWhole && t`Not all of it could be stored, so keep the file.`,
    ];
  }

  async function run(job: () => Promise<News>): Promise<void> {
    // Firefox asks the player about this, so it is done only here, where they have shown that they care.
    // `navigator.storage` exists only in a secure context, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => {});
    setNews([]);
    setProgress(0);
    setNews(await job().catch(() => [t`This part could not be opened. Your game is safe.`]));
    setProgress(undefined);
  }

  return (
    <section className="backup">
      <div className="row">
        <Button icon="save" inactive={busy} onClick={() => void run(makeFile)}>{t`Back up`}</Button>
        <FileButton
          inactive={busy}
          onChoose={(file) => void run(() => restoreFile(file))}
        >{t`Restore`}</FileButton>
      </div>
      {busy && <progress value={progress} aria-label={t`Progress`} />}
      <output ref={answer} className={news.length > 0 ? 'notice' : 'note'}>
        {news.filter(Boolean).join(' ') ||
          t`Your games are kept only in this browser. Back up saves them all in one file, and asks the browser never to clear them.`}
      </output>
    </section>
  );
}
