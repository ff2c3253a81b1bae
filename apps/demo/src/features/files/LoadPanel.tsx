import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { FileButton } from '../../ui/controls/files.js';
import { bringIntoView } from '../../ui/controls/focus.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { place } from '../../ui/navigation/place.js';
import { Loading } from '../../ui/navigation/waiting.js';
import { DraftEditor } from './DraftEditor.js';
import { offer } from './offer.js';
import { Preview } from './Preview.js';
import { useContents } from './contents.js';
import './load.css';

const EXAMPLE = '2 4 8 16\n0 2 4 32\n0 0 2 64\n0 0 0 128';

function forgetOffer(): void {
  if (place.getState().panel !== 'load') offer.setState({ source: '' });
}

export default function LoadPanel(): ReactElement {
  const { t } = useLingui();
  const { source } = useStore(offer);
  const contents = useContents(source);
  // The text of a file that gave a draft is shown too, to be compared with it or mended.
  const fileText = contents?.kind === 'refused' ? contents.text : '';
  const text = typeof source === 'string' ? source : fileText;
  const draft = contents?.kind === 'refused' && contents.refusal.draft;
  const isLongPaste = source instanceof Blob && !(source instanceof File);
  useEffect(() => forgetOffer, []);

  return (
    <Panel title={t`Load a game`}>
      <div className="drop-zone empty spread">
        <FileButton onChoose={(file) => offer.setState({ source: file })}>
          {t`Choose a file`}
        </FileButton>
        <span className="note">{source instanceof File ? source.name : t`or drop one here`}</span>
      </div>
      <section>
        <h3>
          <label htmlFor="pasted">{t`Or paste a board, a replay or a link`}</label>
        </h3>
        <textarea
          id="pasted"
          rows={Math.min(Math.max(text.split('\n').length, 4), 9)}
          dir="ltr"
          wrap="off"
          spellCheck={false}
          placeholder={isLongPaste ? t`The pasted text is too long to show here.` : EXAMPLE}
          value={text}
          onChange={({ target }) => offer.setState({ source: target.value })}
        />
      </section>
      {/* Each new kind of answer comes into view. */}
      {source && (
        <section key={contents?.kind} ref={bringIntoView}>
          {contents ? <Preview contents={contents} /> : <Loading>{t`Reading…`}</Loading>}
        </section>
      )}
      {source && draft && <DraftEditor key={JSON.stringify(draft)} draft={draft} />}
    </Panel>
  );
}
