import { describeRefusal } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { useLanguage } from '../../ui/language/language.js';
import { LINK_FAULTS } from '../../games/links/links.js';
import { bringIntoView } from '../../ui/controls/focus.js';
import { openPanel } from '../../ui/navigation/place.js';
import { Loading } from '../../ui/navigation/waiting.js';
import { DraftEditor } from './DraftEditor.js';
import { ChallengePreview, GamePreview } from './Preview.js';
import type { Reading } from './reading.js';

function Content({ reading }: { reading: Reading | undefined }): ReactElement {
  const { t } = useLingui();
  const { labels } = useLanguage();
  if (!reading) return <Loading>{t`Reading…`}</Loading>;
  if (reading.kind === 'game') return <GamePreview {...reading} />;
  if (reading.kind === 'challenge') return <ChallengePreview {...reading} />;

  const causes = {
    backup: t`This is a backup. To bring its games back, choose Restore in My games.`,
    unreadable: t`The file could not be read.`,
    damaged: t(LINK_FAULTS.damaged),
    newer: t(LINK_FAULTS.newer),
  };
  return (
    <>
      <p className="notice refusal" role="alert">
        {reading.kind === 'refused'
          ? describeRefusal(reading.refusal, labels)
          : causes[reading.kind]}
      </p>
      {reading.kind === 'backup' && (
        <Button icon="games" onClick={() => openPanel('games')}>{t`My games`}</Button>
      )}
    </>
  );
}

/** What a file or a text holds, or why it cannot be opened. Each new kind of answer comes into view. */
export function Outcome({ reading }: { reading: Reading | undefined }): ReactElement {
  const draft = reading?.kind === 'refused' ? reading.refusal.draft : undefined;
  return (
    <>
      <section key={reading?.kind} ref={bringIntoView}>
        <Content reading={reading} />
      </section>
      {draft && <DraftEditor key={JSON.stringify(draft)} draft={draft} />}
    </>
  );
}
