import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type ChangeEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../shared/controls/Button.js';
import { Panel } from '../../shared/navigation/Panel.js';
import { place } from '../../shared/navigation/place.js';
import './load.css';
import { offer } from './offer.js';
import { Outcome } from './Outcome.js';

const EXAMPLE = '2 4 8 16\n0 2 4 32\n0 0 2 64\n0 0 0 128';

function forgetOffer(): void {
  if (place.getState().panel !== 'load') offer.setState({ source: '' });
}

function offerFile({ target }: ChangeEvent<HTMLInputElement>): void {
  const file = target.files?.[0];
  if (file) offer.setState({ source: file });
  // Otherwise the same file could not be chosen twice running.
  target.value = '';
}

export default function LoadPanel(): ReactElement {
  const { t } = useLingui();
  const { source } = useStore(offer);
  const isLongPaste = source instanceof Blob && !(source instanceof File);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => forgetOffer, []);

  return (
    <Panel title={t`Load a game`}>
      <div className="drop-zone">
        <Button icon="load" onClick={() => picker.current?.click()}>
          {t`Choose a file`}
        </Button>
        <span className="note">{source instanceof File ? source.name : t`or drop one here`}</span>
        <input ref={picker} type="file" hidden onChange={offerFile} />
      </div>
      <section>
        <h3>
          <label htmlFor="pasted">{t`Or paste a board, a replay or a link`}</label>
        </h3>
        <textarea
          id="pasted"
          rows={4}
          dir="ltr"
          wrap="off"
          spellCheck={false}
          placeholder={isLongPaste ? t`The pasted text is too long to show here.` : EXAMPLE}
          value={typeof source === 'string' ? source : ''}
          onChange={({ target }) => offer.setState({ source: target.value })}
        />
      </section>
      {source && <Outcome source={source} />}
    </Panel>
  );
}
